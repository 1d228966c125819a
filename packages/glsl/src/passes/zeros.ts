/**
 * GLSL has no short way to write the zero of an array or struct, but WebGL starts at zero each
 * variable that has no initialiser. So a large zero is read from a variable that nothing writes.
 */
import {
  build,
  isScalarOrVector,
  isZero,
  layoutOf,
  mapBodies,
  mapExpressions,
  rewriteExpression,
  rewriteStatements,
  type ir,
  type Type,
} from "@lanewise/core";

const LARGEST_WRITTEN_BYTES = 64;

export function isLargeZero(node: ir.Expression): boolean {
  if (node.kind !== "constant" || isScalarOrVector(node.type)) return false;
  return layoutOf(node.type, "storage").bytes > LARGEST_WRITTEN_BYTES && isZero(node.value);
}

export function shareLargeZeros(program: ir.Program): ir.Program {
  const zeros = new Map<Type, ir.ModuleVariable>();

  function share(node: ir.Expression): ir.Expression {
    if (!isLargeZero(node)) return node;
    const { type, span } = node;
    if (!zeros.has(type)) zeros.set(type, { space: "private", name: "zeros", type, span });
    return build.read(zeros.get(type)!, span);
  }

  const shared = mapBodies(program, (body) =>
    rewriteStatements(body, (node) =>
      node.kind === "declare" && node.variable.space === "var" && isLargeZero(node.value)
        ? node
        : mapExpressions(node, (root) => rewriteExpression(root, share)),
    ),
  );
  return { ...shared, globals: [...program.globals, ...zeros.values()] };
}
