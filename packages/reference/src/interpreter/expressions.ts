/** Evaluates expressions, which have no effects, for one invocation at a time. */
import { constructValue, elementCount, isIndexable, rootVariable } from "@lanewise/core";
import { textOf, zeroValue, type ir } from "@lanewise/core";
import { operate } from "./operations.ts";
import { load, partAt, type Place } from "./places.ts";
import { report, type Invocation } from "./state.ts";
import { blameOf, inheritMarks, isComposite, observe, withoutMarks } from "./unspecified.ts";
import type { Held } from "./unspecified.ts";

export function evaluate(node: ir.Expression, invocation: Invocation): Held {
  switch (node.kind) {
    case "constant":
      return node.value;
    case "variable":
      return invocation.variables.get(node.variable) ?? access(node, invocation);
    case "field":
    case "index":
      return access(node, invocation);
    case "swizzle":
      return swizzle(node, invocation);
    case "length":
      return countOf(node.base, invocation);
    case "construct":
      // Constructing only arranges scalars, so their marks come along.
      return constructValue(node.type, evaluateAll(node.operands, invocation) as never);
    case "convert":
    case "bitcast":
    case "unary":
      return operate(node, [evaluate(node.operand, invocation)], invocation);
    case "binary": {
      const left = evaluate(node.left, invocation);
      if (node.operator === "&&" && left === false) return false;
      if (node.operator === "||" && left === true) return true;
      return operate(node, [left, evaluate(node.right, invocation)], invocation);
    }
    case "conditional":
      return choose(node.condition, node.whenTrue, node.whenFalse, invocation);
    case "builtin": {
      if (node.name !== "select") {
        return operate(node, evaluateAll(node.operands, invocation), invocation);
      }
      const [whenFalse, whenTrue, condition] = node.operands;
      return choose(condition!, whenTrue!, whenFalse!, invocation);
    }
    case "call":
      throw new TypeError("A call stands only as the whole value of a statement.");
  }
}

export function evaluateAll(nodes: readonly ir.Expression[], invocation: Invocation): Held[] {
  return nodes.map((node) => evaluate(node, invocation));
}

/** An operand that no component takes is not evaluated, so it raises no findings. */
function choose(
  condition: ir.Expression,
  whenTrue: ir.Expression,
  whenFalse: ir.Expression,
  invocation: Invocation,
): Held {
  const decision = evaluate(condition, invocation);
  const holds = withoutMarks(decision);
  const takes = (side: boolean) => (isComposite(holds) ? holds.includes(side) : holds === side);
  const yes = takes(true) ? evaluate(whenTrue, invocation) : undefined;
  const no = takes(false) ? evaluate(whenFalse, invocation) : undefined;
  const result = isComposite(holds)
    ? holds.map((side, position) => partAt((side ? yes : no)!, position))
    : (yes ?? no)!;
  return blameOf(decision) ? inheritMarks(result, [decision], true) : result;
}

type Access = ir.VariableReference | ir.FieldAccess | ir.IndexAccess;

function access(node: Access, invocation: Invocation): Held {
  if (node.kind === "variable" || isPlace(node)) {
    const place = resolve(node, invocation, "reads");
    return place ? load(place, invocation) : zeroValue(node.type);
  }
  const base = evaluate(node.base, invocation);
  const position = node.kind === "field" ? node.field : indexOf(node, invocation, "reads");
  return position === undefined ? zeroValue(node.type) : partAt(base, position);
}

/** Of a place, only the chosen components are read: the others may be another invocation's. */
function swizzle(node: ir.Swizzle, invocation: Invocation): Held {
  let component: (position: number) => Held;
  if (isPlace(node.base)) {
    const place = resolve(node.base, invocation, "reads");
    if (!place) return zeroValue(node.type);
    component = (position) => load(within(place, position, node), invocation);
  } else {
    const base = evaluate(node.base, invocation);
    component = (position) => partAt(base, position);
  }
  const components = node.components.map(component);
  return components.length === 1 ? components[0]! : components;
}

function isPlace(node: ir.Expression): boolean {
  if (node.kind === "swizzle") return node.components.length === 1 && isPlace(node.base);
  if (node.kind === "field" || node.kind === "index") return isPlace(node.base);
  return node.kind === "variable";
}

type Use = "reads" | "writes" | "updates";

/** Evaluates a place's indices. Gives nothing, after a report, if one is out of range. */
export function resolve(node: ir.Expression, invocation: Invocation, use: Use): Place | undefined {
  if (node.kind === "variable") return { variable: node.variable, path: [], span: node.span };
  if (node.kind !== "field" && node.kind !== "index" && node.kind !== "swizzle") {
    throw new TypeError(`A ${node.kind} is not a place.`);
  }
  const base = resolve(node.base, invocation, use);
  if (!base) return undefined;
  if (node.kind === "field") return within(base, node.field, node);
  const position = node.kind === "index" ? indexOf(node, invocation, use) : node.components[0];
  return position === undefined ? undefined : within(base, position, node);
}

function within({ variable, path }: Place, position: number, node: ir.Expression): Place {
  return { variable, path: [...path, position], span: node.span };
}

function indexOf(node: ir.IndexAccess, invocation: Invocation, use: Use): number | undefined {
  const index = observe(evaluate(node.index, invocation)) as number;
  const count = countOf(node.base, invocation);
  if (index >= 0 && index < count) return index;
  if (node.bounds === "proven") {
    throw new RangeError(`The compiler wrongly took \`${textOf(node.span)}\` to be in range.`);
  }
  report(invocation, "out-of-range", node.span, () => {
    const defined = use === "reads" ? "The read gives zero." : "The write is dropped.";
    const outcome = node.bounds === "contained" ? "Under `@unchecked` devices differ." : defined;
    return `${use} \`${textOf(node.span)}\` at index ${index}, but the length is ${count}. ${outcome}`;
  });
  return undefined;
}

function countOf(base: ir.Expression, invocation: Invocation): number {
  const fixed = isIndexable(base.type) ? elementCount(base.type) : undefined;
  return fixed ?? invocation.workgroup.memories.get(rootVariable(base)!)!.length;
}
