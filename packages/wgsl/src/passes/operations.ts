import {
  build,
  isScalarOrVector,
  mapBodies,
  mapOperands,
  rewriteWithSteps,
  type ir,
  type Step,
} from "@lanewise/core";

/** Respells the operations that WGSL lacks, or has in another form. */
export function respellOperations(program: ir.Program): ir.Program {
  return mapBodies(program, (body) =>
    rewriteWithSteps(body, (root, step, statement) => {
      function respell(node: ir.Expression): ir.Expression {
        // Where a field is taken at once, or the result is dropped, its type never has to be named.
        if (node.kind === "field" && node.base.kind === "builtin") {
          return { ...node, base: mapOperands(node.base, respell) };
        }
        const respelt = mapOperands(node, respell);
        if (respelt.kind === "unary") return respellNegation(respelt);
        const isDropped = statement.kind === "evaluate" && node === root;
        return respelt.kind === "builtin" && !isDropped ? respellResult(respelt, step) : respelt;
      }
      return respell(root);
    }),
  );
}

/** WGSL has no `-` on unsigned integers. */
function respellNegation(node: ir.Unary): ir.Expression {
  const { type, span, operator, operand } = node;
  if (operator !== "-" || !isScalarOrVector(type) || type.scalar !== "u32") return node;
  return build.binary("-", build.zero(type, span), operand, span);
}

/** The structs that `frexp` and its like return cannot be named, so each is copied into ours. */
function respellResult(node: ir.BuiltinCall, step: Step): ir.Expression {
  if (node.type.kind !== "struct" || node.name === "workgroupUniformLoad") return node;
  const result: ir.LocalVariable = {
    space: "let",
    name: "parts",
    type: node.type,
    span: node.span,
  };
  step(build.declare(result, node));
  const fields = node.type.fields.map((_, position) => build.field(build.read(result), position));
  return build.construct(node.type, fields, node.span);
}
