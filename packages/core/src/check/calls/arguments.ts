/** Decides how each argument reaches a function, and so which specialisation a call needs. */
import type * as ir from "../../ir/nodes.ts";
import { isGlobal, rootVariable } from "../../ir/walk.ts";
import type * as syntax from "../../syntax/tree.ts";
import { pinPlace } from "../expressions/order.ts";
import type { Body } from "../model/body.ts";
import { solution, type Open } from "../model/inference.ts";
import {
  typed,
  type Callable,
  type Failed,
  type Intrinsic,
  type Operand,
  type Typed,
} from "../model/operand.ts";

/** An argument that has met its parameter's type. */
export type Argument =
  | { readonly mode: "value" | "reference"; readonly operand: Typed; readonly isByDemand?: boolean }
  | { readonly mode: "function"; readonly operand: Callable | Intrinsic }
  | { readonly mode: "failed"; readonly operand: Failed }
  | { readonly mode: "default" };

/** How the callee finds an argument. A slot is the position of an IR parameter. */
export type Delivery =
  | { readonly mode: "value"; readonly slot: number; readonly open: Open | "settled" | undefined }
  | { readonly mode: "reference"; readonly place: ir.Expression; readonly slots: readonly number[] }
  | { readonly mode: "capture"; readonly operand: Operand }
  | { readonly mode: "default" };

export interface Slot {
  readonly name: string;
  readonly value: ir.Expression;
  /** It is the local variable that some reference arguments lie within. */
  readonly isRoot: boolean;
}

/** All that a specialisation depends on, and the values that a call of it passes. */
export interface Plan {
  readonly key: string;
  readonly slots: readonly Slot[];
  readonly deliveries: readonly Delivery[];
  /** The callee may use its callers' variables, which then become parameters of its own. */
  readonly captures: boolean;
}

export function isInout(parameter: syntax.Parameter | undefined): boolean {
  return !!parameter?.decorators.some(({ name }) => name.name === "inout");
}

export function parameterName(parameter: syntax.Parameter): string {
  return parameter.pattern.kind === "identifier" ? parameter.pattern.name : "argument";
}

function mayCapture(operand: Callable | Intrinsic): boolean {
  if (operand.receiver) return true;
  if (operand.kind === "function") return !!operand.target.enclosing;
  return !!operand.wraps && mayCapture(operand.wraps);
}

function identityOf(operand: Callable | Intrinsic): object {
  if (operand.receiver) return operand;
  if (operand.kind === "function") return operand.target;
  return operand.wraps ? identityOf(operand.wraps) : operand.invoke;
}

/**
 * A reference is passed as its variable and its indices, and the callee is specialised for the
 * path between them. References into one variable share it, so they alias just as they would in
 * TypeScript, while the IR's parameters never do. Where closures are about, a reference is captured
 * as their variables are, for the same reason.
 */
export function planCall(
  body: Body,
  isClosure: boolean,
  names: readonly string[],
  given: readonly Argument[],
): Plan {
  const { compilation } = body;
  const captures =
    isClosure ||
    given.some((argument) => argument.mode === "function" && mayCapture(argument.operand));
  const slots: Slot[] = [];
  let key = "";
  const pass = (name: string, value: ir.Expression, isRoot = false) => {
    key += compilation.keyOf(value.type);
    return slots.push({ name, value, isRoot }) - 1;
  };
  const passPlace = (name: string, place: ir.Expression, used: number[]): void => {
    if (place.kind === "variable") {
      const { variable } = place;
      if (isGlobal(variable)) return void (key += compilation.keyOf(variable));
      const shared = slots.findIndex(
        (slot) => slot.isRoot && rootVariable(slot.value) === variable,
      );
      used.push(shared < 0 ? pass(name, place, true) : shared);
      key += `&${used[0]}`;
    } else if (place.kind === "index") {
      passPlace(name, place.base, used);
      key += `[${place.bounds}`;
      used.push(pass(`${name}_index`, place.index));
    } else if (place.kind === "field" || place.kind === "swizzle") {
      passPlace(name, place.base, used);
      key += `.${place.kind === "field" ? place.field : place.components[0]}`;
    }
  };
  const deliveries = given.map((argument, position): Delivery => {
    const name = names[position]!;
    key += `;${argument.mode[0]}`;
    switch (argument.mode) {
      case "default":
        return argument;
      case "failed":
        return { mode: "capture", operand: argument.operand };
      case "function":
        key += compilation.keyOf(identityOf(argument.operand));
        return { mode: "capture", operand: argument.operand };
      case "value": {
        const { expression, open } = argument.operand;
        if (open) key += compilation.keyOf(solution(open));
        if (argument.isByDemand) key += "~";
        return {
          mode: "value",
          slot: pass(name, expression),
          open: argument.isByDemand ? "settled" : open,
        };
      }
      case "reference": {
        const place = argument.operand.expression;
        if (captures) {
          key += compilation.keyOf(argument);
          return { mode: "capture", operand: typed(pinPlace(body, place)) };
        }
        const used: number[] = [];
        passPlace(name, place, used);
        return { mode: "reference", place, slots: used };
      }
    }
  });
  return { key, slots, deliveries, captures };
}

/** The caller's place as the callee sees it, given the values of its slots in order. */
export function receivePlace(place: ir.Expression, values: ir.Expression[]): ir.Expression {
  switch (place.kind) {
    case "index":
      return { ...place, base: receivePlace(place.base, values), index: values.shift()! };
    case "field":
    case "swizzle":
      return { ...place, base: receivePlace(place.base, values) };
    default:
      return place.kind === "variable" && isGlobal(place.variable) ? place : values.shift()!;
  }
}

function pathOf(place: ir.Expression): (object | number)[] {
  switch (place.kind) {
    case "field":
      return [...pathOf(place.base), place.field];
    case "swizzle":
      return [...pathOf(place.base), place.components[0]!];
    case "index": {
      const { index } = place;
      const step = index.kind === "constant" ? Number(index.value) : pathOf(index);
      return [...pathOf(place.base), ...(typeof step === "number" ? [step] : step)];
    }
    default:
      return [place.kind === "variable" ? place.variable : place];
  }
}

/** Whether one place is sure to lie within the other. */
export function overlap(first: ir.Expression, second: ir.Expression): boolean {
  const [one, other] = [pathOf(first), pathOf(second)];
  return one.every((step, position) => position >= other.length || step === other[position]);
}
