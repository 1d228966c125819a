import {
  build,
  builtins,
  expandBuiltins,
  isTextureFunction,
  mapBodies,
  quadsPrelude,
  rewriteStatements,
  textureOperands,
  type ir,
} from "@lanewise/core";
import type { CallWithGradients } from "../print/texture-calls.ts";

/**
 * In lockstep all four fragments of a quad work on the same lane at once, so the driver's
 * derivatives would be zero. This takes them between the lanes instead.
 */
export function differenceLanes(program: ir.Program): ir.Program {
  const explicit = mapBodies(program, (body) => rewriteStatements(body, supplyGradients));
  return expandBuiltins(explicit, [quadsPrelude]);
}

function supplyGradients(node: ir.Statement): ir.Statement | ir.Block {
  if ((node.kind !== "declare" && node.kind !== "evaluate") || node.value.kind !== "builtin") {
    return node;
  }
  const call = node.value;
  if (!isTextureFunction(call.name) || builtins[call.name].effect !== "derivative") return node;
  const coordinates = textureOperands(call).coordinates!;
  const { type, span } = coordinates;
  const gradients = (["dpdx", "dpdy"] as const).map((name) =>
    build.declare(
      build.temporary("let", "gradient", type, span),
      build.builtin(name, type, [coordinates], span),
    ),
  );
  const operands = [...call.operands, ...gradients.map(({ variable }) => build.read(variable))];
  const value: CallWithGradients = { ...call, operands, hasGradients: true };
  return [...gradients, { ...node, value }];
}
