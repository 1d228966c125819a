/**
 * Out of range, WGSL may read or write some other texel, and may give any size. Here a read gives
 * zero, a write is dropped, and the size is that of the last level.
 */
import {
  bool,
  build,
  isScalarOrVector,
  mapBodies,
  rewriteExpression,
  rewriteWithSteps,
  textureOperands,
  u32,
  withScalar,
  type ir,
  type Type,
} from "@lanewise/core";

export function guardTexels(program: ir.Program): ir.Program {
  if (!program.globals.some(({ space }) => space === "handle")) return program;
  const guards = new Map<ir.Variable, Map<string, ir.FunctionDefinition>>();
  const definitions: ir.FunctionDefinition[] = [];

  /** A call of a function such as `image_load`, which makes one guarded access. */
  function guarded(call: ir.BuiltinCall): ir.Call {
    const [texture, ...operands] = call.operands as [ir.VariableReference, ...ir.Expression[]];
    const known = guards.get(texture.variable) ?? new Map<string, ir.FunctionDefinition>();
    guards.set(texture.variable, known);
    if (!known.has(call.name)) {
      definitions.push(defineGuard(call));
      known.set(call.name, definitions.at(-1)!);
    }
    return build.call(known.get(call.name)!, operands, call.span);
  }

  const rewritten = mapBodies(program, (body) =>
    rewriteWithSteps(body, (root, step, statement) =>
      rewriteExpression(root, (node) => {
        if (node.kind !== "builtin") return node;
        if (node.name === "textureDimensions") return clampLevel(node);
        if (node.name === "textureStore") return guarded(node);
        if (node.name !== "textureLoad") return node;
        const texel = build.temporary("let", "texel", node.type, statement.span);
        step(build.declare(texel, guarded(node)));
        return build.read(texel);
      }),
    ),
  );
  return { ...rewritten, functions: [...definitions, ...rewritten.functions] };
}

function defineGuard(call: ir.BuiltinCall): ir.FunctionDefinition {
  const { span, type: result } = call;
  const { texture, ...rest } = textureOperands(call);
  const parameters = Object.entries(rest).map(([name, { type }]): ir.LocalVariable => ({
    space: "parameter",
    name,
    type,
    span,
  }));
  const access = { ...call, operands: [texture!, ...parameters.map((each) => build.read(each))] };
  const isInside = inRange(access);
  const body: ir.Block =
    call.name === "textureStore"
      ? [build.branch(isInside, [{ kind: "evaluate", span, value: access }])]
      : [
          {
            kind: "return",
            span,
            value: build.conditional(isInside, access, build.zero(result, span)),
          },
        ];
  const { name } = (texture as ir.VariableReference).variable;
  const symbol = { name: `${name}_${call.name === "textureStore" ? "store" : "load"}` };
  return { symbol, parameters, result, body, span };
}

/** As a `u32`, a negative number is past any size. */
function inRange(access: ir.BuiltinCall): ir.Expression {
  const { span } = access;
  const { texture, coordinates, layer, level } = textureOperands(access);
  const ask = (name: ir.BuiltinCall["name"], type: Type, ...rest: ir.Expression[]) =>
    build.builtin(name, type, [texture!, ...rest], span);
  const point = unsigned(coordinates!);
  const size = ask("textureDimensions", point.type, ...(level ? [level] : []));
  const tests: ir.Expression[] = [
    build.builtin("all", bool, [build.binary("<", point, size)], span),
    ...(layer ? [build.binary("<", unsigned(layer), ask("textureNumLayers", u32))] : []),
    ...(level ? [build.binary("<", unsigned(level), ask("textureNumLevels", u32))] : []),
  ];
  return tests.reduce((all, test) => build.binary("&&", all, test));
}

function clampLevel(call: ir.BuiltinCall): ir.BuiltinCall {
  const { span } = call;
  const [texture, level] = call.operands as [ir.Expression, ir.Expression?];
  if (!level || (level.kind === "constant" && level.value === 0)) return call;
  const count = build.builtin("textureNumLevels", u32, [texture], span);
  const last = build.binary("-", count, build.constant(u32, 1, span));
  const clamped = build.builtin("min", u32, [unsigned(level), last], span);
  return { ...call, operands: [texture, build.bitcast(level.type, clamped)] };
}

function unsigned(value: ir.Expression): ir.Expression {
  const { type } = value;
  return isScalarOrVector(type) ? build.bitcast(withScalar(type, "u32"), value) : value;
}
