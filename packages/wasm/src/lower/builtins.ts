/** The built-ins that are an instruction or two, or whose result type the prelude cannot name. */
import type { ir } from "@lanewise/core";
import { onFloats } from "../graph/floats.ts";
import type { Graph } from "../graph/graph.ts";
import { add, bitwise, magnitude, shiftRight } from "../graph/integers.ts";
import { both, either, equal, select } from "../graph/logic.ts";
import type { Node } from "../graph/nodes.ts";
import { scalarOf, type Leaves } from "./leaves.ts";
import { binary, bitcast, dot, rowsOf } from "./operators.ts";

export function pureBuiltin(
  graph: Graph,
  call: ir.BuiltinCall,
  operands: readonly Leaves[],
): Leaves {
  const [first, second, third] = operands as readonly [Leaves, Leaves, Leaves];
  const { type } = call.operands[0]!;
  const scalar = scalarOf(type);
  const { name } = call;
  switch (name) {
    case "floor":
    case "ceil":
    case "trunc":
    case "round":
    case "sqrt":
      return first.map((leaf) => onFloats(graph, name, leaf));
    case "abs":
      if (scalar === "f32") return first.map((leaf) => onFloats(graph, "floatAbs", leaf));
      return scalar === "i32" ? first.map((leaf) => magnitude(graph, leaf)) : first;
    case "min":
    case "max":
      return first.map((leaf, at) => binary(graph, name, scalar, leaf, second[at]!));
    case "clamp":
      return first.map((leaf, at) =>
        binary(graph, "min", scalar, binary(graph, "max", scalar, leaf, second[at]!), third[at]!),
      );
    case "select":
      return first.map((leaf, at) => select(graph, third[at]!, second[at]!, leaf));
    case "all":
      return [first.reduce((left, right) => both(graph, left, right))];
    case "any":
      return [first.reduce((left, right) => either(graph, left, right))];
    case "dot":
      return [dot(graph, scalar, first, second)];
    case "transpose":
      return rowsOf(first, type.kind === "matrix" ? type.rows : 1).flat();
    case "modf": {
      const wholes = first.map((leaf) => onFloats(graph, "trunc", leaf));
      return [...first.map((leaf, at) => binary(graph, "-", "f32", leaf, wholes[at]!)), ...wholes];
    }
    case "frexp": {
      const parts = first.map((leaf) => frexp(graph, leaf));
      return [...parts.map(({ fraction }) => fraction), ...parts.map(({ exponent }) => exponent)];
    }
    default:
      throw new TypeError(`No prelude defines ${name}.`);
  }
}

function frexp(graph: Graph, value: Node): { fraction: Node; exponent: Node } {
  const size = onFloats(graph, "floatAbs", value);
  const isSubnormal = binary(graph, "<", "f32", size, graph.float(2 ** -126));
  const normal = select(
    graph,
    isSubnormal,
    binary(graph, "*", "f32", value, graph.float(2 ** 24)),
    value,
  );
  const bits = bitcast(graph, "u32", normal);
  const field = bitwise(
    graph,
    "and",
    shiftRight(graph, bits, graph.integer(23), false),
    graph.integer(0xff),
  );
  const bias = select(graph, isSubnormal, graph.integer(-126 - 24), graph.integer(-126));
  const signAndFraction = bitwise(graph, "and", bits, graph.integer(0x807f_ffff));
  const fraction = bitcast(
    graph,
    "f32",
    bitwise(graph, "or", signAndFraction, graph.integer(126 << 23)),
  );
  const isZero = equal(graph, value, graph.float(0));
  return {
    fraction: select(graph, isZero, value, fraction),
    exponent: select(graph, isZero, graph.integer(0), add(graph, field, bias)),
  };
}
