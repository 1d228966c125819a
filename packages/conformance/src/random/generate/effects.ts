/** Expressions that change something, or that depend on other invocations. */
import { bool, i32, scalarType, u32, type Type } from "@lanewise/core";
import { code, joined, type Part } from "../piece.ts";
import { fresh } from "./composites.ts";
import { any, index, small } from "./operands.ts";
import { isWritable, partOf, writable } from "./places.ts";
import { freshName } from "./plan.ts";
import { canAfford, nested, spend, type Callable, type Scope } from "./scope.ts";
import { annotation, isBounded } from "./types.ts";

/** An assignment, increment or decrement, without parentheses. */
export function change(scope: Scope, type: Type, depth: number): Part | undefined {
  const { plan } = scope;
  const place = writable(scope, type, depth);
  if (!place) return undefined;
  const isNumber = (type.kind === "scalar" || type.kind === "vector") && type.scalar !== "bool";
  const operators = isBounded(plan, type) ? "+ -" : "+ + - * / % & | ^ << >>";
  const operator = () => plan.chance.oneOf(operators.split(" "));
  const step = () => plan.chance.oneOf(["++", "--"]);
  const operandType =
    type.kind === "vector" && plan.chance.happens(0.3) ? scalarType(type.scalar) : type;
  return plan.chance.choose([
    [4, () => code`${place} = ${fresh(scope, type, depth)}`],
    [isNumber && 5, () => code`${place} ${operator()}= ${small(scope, operandType, depth)}`],
    [isNumber && type.kind === "scalar" && 2, () => code`${place}${step()}`],
    [isNumber && type.kind === "scalar" && 1, () => code`${step()}${place}`],
    [
      type === bool && 2,
      () => code`${place} ${plan.chance.oneOf(["&&=", "||="])} ${any(scope, bool, depth)}`,
    ],
  ]);
}

/** A call of a function, method or closure. With no type, any will do. */
export function call(scope: Scope, type: Type | undefined, depth: number): Part | undefined {
  const fits = ({ result, cost }: Callable) => (!type || result === type) && canAfford(scope, cost);
  const callable = scope.plan.chance.anyOf(scope.callables.filter(fits));
  const operands = callable && operandsFor(scope, callable, depth);
  if (!operands) return undefined;
  spend(scope, callable.cost);
  return code`${callable.text}(${joined(operands)})`;
}

function operandsFor(scope: Scope, { parameters }: Callable, depth: number): Part[] | undefined {
  const { chance } = scope.plan;
  const unlent = new Set(scope.variables.filter(({ local }) => local));
  const operands: Part[] = [];
  for (const { type, inout, optional } of parameters) {
    if (optional && chance.happens(0.5)) break;
    if (!inout) {
      operands.push(small(scope, type, depth));
      continue;
    }
    const variable = chance.anyOf([...unlent].filter((found) => isWritable(found, type)));
    if (!variable) return undefined;
    unlent.delete(variable);
    operands.push(partOf(scope, variable.text, variable.type, type, depth));
  }
  return operands;
}

/** A call of one of the generic functions that `GENERICS` declares. */
export function genericCall(scope: Scope, type: Type, depth: number): Part {
  const { plan } = scope;
  const operand = () => small(scope, type, depth);
  if (plan.chance.happens(0.5)) {
    return code`pick(${any(scope, bool, depth)}, ${operand()}, ${operand()})`;
  }
  const name = freshName(plan, "x");
  const inner = nested(scope, { repeats: scope.repeats * 2, uniform: false });
  inner.variables.push({ text: name, type });
  return code`twice((${name}${annotation(type)}) => ${small(inner, type, depth)}, ${operand()})`;
}

/** Each invocation has two atomics of its own, so what they held is known. */
export function ownAtomic(scope: Scope, type: Type, depth: number): Part | undefined {
  if (type !== i32) return undefined;
  const { chance } = scope.plan;
  const place = code`tallies.own[${scope.id}][${index(scope, 2, depth)}]`;
  if (chance.happens(0.15)) return code`atomicLoad(${place})`;
  if (chance.happens(0.15)) {
    const operands = code`${place}, ${any(scope, i32, 0)} & 1, ${any(scope, i32, depth)}`;
    return code`atomicCompareExchangeWeak(${operands}).old_value`;
  }
  const name = chance.oneOf(["Add", "Sub", "Min", "Max", "And", "Or", "Xor", "Exchange"]);
  return code`atomic${name}(${place}, ${any(scope, i32, depth)})`;
}

/** Each shared atomic takes one commutative operation, and nothing depends on who came first. */
export function sharedAtomic(scope: Scope, depth: number): Part {
  const { chance } = scope.plan;
  // Whoever takes which ticket, the same tickets are taken.
  if (chance.happens(0.25)) {
    return "atomicXor(tallies.xor[0], atomicAdd(tallies.tickets[0], 3) * 40503);";
  }
  const name = chance.oneOf(["Add", "Max", "Xor"]);
  const place = code`tallies.${name.toLowerCase()}[${index(scope, 3, depth)}]`;
  return code`atomic${name}(${place}, ${any(scope, u32, depth)});`;
}

/** A store by one invocation of the workgroup, to a place that all of them could name. */
export function leaderStore(scope: Scope): Part | undefined {
  const { local, group } = scope;
  return group && code`if (${local} === 0) spread[${group}] += ${any(scope, i32, 2)};`;
}
