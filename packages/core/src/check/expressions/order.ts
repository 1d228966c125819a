/**
 * Keeps JavaScript's left-to-right order (Rule 5.1).
 *
 * An operand's effects are emitted as statements, and what remains of it is a pure expression that
 * runs later. So when a later operand has effects, the earlier ones are saved in temporaries, at
 * the point where JavaScript would have read them.
 */
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { isMutable, rootVariable, someExpression } from "../../ir/walk.ts";
import type { Body } from "../model/body.ts";
import type { Operand } from "../model/operand.ts";
import { isLoadable } from "../types/measure.ts";
import { noteStored } from "./copies.ts";

/** A point in the statements emitted so far. */
export interface Mark {
  position: number;
  readonly effects: number;
}

export function mark(body: Body): Mark {
  return { position: body.block.length, effects: body.effects };
}

function readsMutable(expression: ir.Expression): boolean {
  return someExpression(expression, (node) => node.kind === "variable" && isMutable(node.variable));
}

function saveAt(body: Body, at: Mark, value: ir.Expression): ir.Expression {
  const variable = build.temporary("let", nameFor(value), value.type, value.span);
  body.block.splice(at.position++, 0, build.declare(variable, value));
  return build.read(variable);
}

function nameFor(value: ir.Expression): string {
  return value.kind === "variable" ? `saved_${value.variable.name}` : "value";
}

function mapIndices(
  place: ir.Expression,
  save: (value: ir.Expression) => ir.Expression,
): ir.Expression {
  switch (place.kind) {
    case "variable":
      return place;
    case "field":
    case "swizzle":
      return { ...place, base: mapIndices(place.base, save) };
    case "index":
      return { ...place, base: mapIndices(place.base, save), index: save(place.index) };
    default:
      return save(place);
  }
}

function mapValues(operand: Operand, change: (value: ir.Expression) => ir.Expression): Operand {
  switch (operand.kind) {
    case "typed": {
      const expression = change(operand.expression);
      return expression === operand.expression ? operand : { ...operand, expression };
    }
    case "list":
      if (operand.table) return operand;
      return { ...operand, items: operand.items.map((item) => mapValues(item, change)) };
    case "fields": {
      const fields = new Map<string, Operand>();
      for (const [name, field] of operand.fields) fields.set(name, mapValues(field, change));
      return { ...operand, fields };
    }
    default:
      return operand;
  }
}

/**
 * The operand as it was at the mark, whatever has happened since. A place stays the same place,
 * though what it holds may change. Where there are several marks, keep the latest first.
 */
export function keep<Kind extends Operand>(
  body: Body,
  at: Mark,
  operand: Kind,
  as: "value" | "place" = "value",
): Kind {
  if (at.effects === body.effects) return operand;
  const save = (value: ir.Expression) => (readsMutable(value) ? saveAt(body, at, value) : value);
  return mapValues(operand, (value) =>
    as === "place" || !isLoadable(value.type) ? mapIndices(value, save) : save(value),
  ) as Kind;
}

/** Checks some things in order, and keeps each result from the effects of those after it. */
export function inOrder<Node>(
  body: Body,
  nodes: readonly Node[],
  check: (node: Node, position: number) => Operand,
  isPlace?: (operand: Operand, position: number) => boolean,
): Operand[] {
  const marks: Mark[] = [];
  const operands = nodes.map((node, position) => {
    const operand = check(node, position);
    marks.push(mark(body));
    return operand;
  });
  for (let position = operands.length - 2; position >= 0; position--) {
    const operand = operands[position]!;
    const at = marks[position]!;
    if (at.effects === body.effects) continue;
    operands[position] = keep(body, at, operand, isPlace?.(operand, position) ? "place" : "value");
  }
  return operands;
}

/** The value as it is now, safe from all later statements. */
export function snapshot(body: Body, value: ir.Expression): ir.Expression {
  if (value.kind === "constant") return value;
  if (value.kind === "variable") {
    const { variable } = value;
    const isSaved = variable.space === "let" && variable.temporary;
    if (isSaved || variable.space === "constant") return value;
  }
  return saveAt(body, mark(body), value);
}

export function snapshotOperand(body: Body, operand: Operand): Operand {
  return mapValues(operand, (value) => {
    noteStored(body, value);
    return isLoadable(value.type) ? snapshot(body, value) : pinPlace(body, value);
  });
}

/** The same place, safe from later changes to its indices. */
export function pinPlace(body: Body, place: ir.Expression): ir.Expression {
  return mapIndices(place, (value) => snapshot(body, value));
}

/** The value in a form that is cheap to repeat, for use before any further effect. */
export function share(body: Body, value: ir.Expression): ir.Expression {
  return value.kind === "variable" ? value : snapshot(body, value);
}

/** The value of an operation that did nothing, which must not pass for the place that it read. */
export function detach(body: Body, value: ir.Expression): ir.Expression {
  return rootVariable(value) ? snapshot(body, value) : value;
}
