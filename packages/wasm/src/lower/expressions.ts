import { rootVariable, type ir } from "@lanewise/core";
import { equal } from "../graph/logic.ts";
import type { Node } from "../graph/nodes.ts";
import { pureBuiltin } from "./builtins.ts";
import type { Frame, InMemory, Location } from "./frame.ts";
import { fixedPart, MOST_LEAVES, scalarOf, type Leaves } from "./leaves.ts";
import { elementAt, locateVariable, newPlace, partAt, partInMemory, read } from "./locations.ts";
import { selectLeaves, write } from "./locations.ts";
import { binary, bitcast, convert, product, unary } from "./operators.ts";

/** The value of an expression that has no effects, and is small enough for registers. */
export function evaluate(frame: Frame, node: ir.Expression): Leaves {
  const { graph } = frame;
  switch (node.kind) {
    case "variable":
      return frame.registers.get(node.variable) ?? read(frame, locate(frame, node));
    case "constant":
    case "field":
    case "index":
      return read(frame, locate(frame, node));
    case "swizzle": {
      if (node.components.length === 1) return read(frame, locate(frame, node));
      const base = evaluate(frame, node.base);
      return node.components.map((component) => base[component]!);
    }
    case "length":
      return [locateInMemory(frame, node.base).length!];
    case "construct": {
      const leaves = node.operands.flatMap((operand) => evaluate(frame, operand));
      const isSplat = node.type.kind === "vector" && leaves.length === 1;
      return isSplat ? Array.from({ length: node.type.size }, () => leaves[0]!) : leaves;
    }
    case "convert": {
      const [from, to] = [scalarOf(node.operand.type), scalarOf(node.type)];
      return evaluate(frame, node.operand).map((leaf) => convert(graph, from, to, leaf));
    }
    case "bitcast":
      return evaluate(frame, node.operand).map((leaf) => bitcast(graph, scalarOf(node.type), leaf));
    case "unary":
      return evaluate(frame, node.operand).map((leaf) => unary(graph, node.operator, leaf));
    case "binary": {
      const { operator } = node;
      const left = evaluate(frame, node.left);
      const right = evaluate(frame, node.right);
      if (operator === "product") return product(graph, node.left.type, left, right);
      const scalar = scalarOf(node.left.type);
      return left.map((leaf, at) => binary(graph, operator, scalar, leaf, right[at]!));
    }
    case "conditional": {
      const condition = evaluateScalar(frame, node.condition);
      return selectLeaves(
        graph,
        condition,
        evaluate(frame, node.whenTrue),
        evaluate(frame, node.whenFalse),
      );
    }
    case "builtin":
      return pureBuiltin(
        graph,
        node,
        node.operands.map((operand) => evaluate(frame, operand)),
      );
    case "call":
      throw new TypeError("A call stands only as a statement.");
  }
}

export function evaluateScalar(frame: Frame, node: ir.Expression): Node {
  return evaluate(frame, node)[0]!;
}

/** Where the value of an expression of any size is. */
export function locate(frame: Frame, node: ir.Expression): Location {
  const { type } = node;
  if (node.kind === "constant") return node;
  if (node.kind === "variable") return locateVariable(frame, node.variable);
  if (node.kind === "field") return partAt(frame, locate(frame, node.base), node.field);
  if (node.kind === "index") {
    return elementAt(frame, locate(frame, node.base), evaluateScalar(frame, node.index));
  }
  if (node.kind === "swizzle" && node.components.length === 1) {
    return partAt(frame, locate(frame, node.base), node.components[0]!);
  }
  if (node.kind === "construct" && frame.kernel.packing.countOf(type) > MOST_LEAVES) {
    const place = newPlace(frame, type);
    node.operands.forEach((operand, position) => {
      write(
        frame,
        partInMemory(frame, place, position),
        locate(frame, operand),
        frame.graph.boolean(true),
      );
    });
    return place;
  }
  return { kind: "registers", type, leaves: evaluate(frame, node) };
}

export function locateInMemory(frame: Frame, place: ir.Expression): InMemory {
  const location = locate(frame, place);
  if (location.kind !== "memory") throw new TypeError("The place is not in memory.");
  return location;
}

/** A register changes in every lane. The branch around it puts back what inactive lanes held. */
export function assign(frame: Frame, place: ir.Expression, from: Location): void {
  if (frame.registers.get(rootVariable(place)!)) assignRegisters(frame, place, read(frame, from));
  else write(frame, locateInMemory(frame, place), from, frame.mask);
}

function assignRegisters(frame: Frame, place: ir.Expression, leaves: Leaves): void {
  const { graph, kernel } = frame;
  if (place.kind === "variable") return frame.registers.set(place.variable, leaves);
  if (place.kind !== "field" && place.kind !== "index" && place.kind !== "swizzle") {
    throw new TypeError(`A ${place.kind} is not a place.`);
  }
  const whole = evaluate(frame, place.base).slice();
  if (place.kind === "index") {
    const index = evaluateScalar(frame, place.index);
    for (let start = 0; start < whole.length; start += leaves.length) {
      const isChosen = equal(graph, index, graph.integer(start / leaves.length));
      whole.splice(
        start,
        leaves.length,
        ...selectLeaves(graph, isChosen, leaves, whole.slice(start)),
      );
    }
  } else {
    whole.splice(
      kernel.packing.startOf(place.base.type, fixedPart(place)!),
      leaves.length,
      ...leaves,
    );
  }
  return assignRegisters(frame, place.base, whole);
}
