/** WGSL allows no `bool` in a buffer, and only some shapes in a uniform. */
import {
  build,
  elementCount,
  isBuffer,
  isIndexable,
  isScalarOrVector,
  mapBodies,
  mapExpressions,
  mapOperands,
  rewriteStatements,
  rootVariable,
  u32,
  withScalar,
  type ir,
  type Span,
  type Type,
} from "@lanewise/core";
import { createStoredTypes } from "./stored-types.ts";

/** Gives each buffer its stored type, and converts what is loaded from it or stored to it. */
export function storeBuffers(program: ir.Program): ir.Program {
  const storedType = {
    uniform: createStoredTypes("uniform"),
    storage: createStoredTypes("storage"),
  };
  const stored = new Map<ir.Variable | undefined, ir.GlobalVariable>();
  for (const buffer of program.globals.filter(isBuffer)) {
    const type = storedType[buffer.space](buffer.type);
    if (type !== buffer.type) stored.set(buffer, { ...buffer, type });
  }
  if (stored.size === 0) return program;
  const converters: Converters = { definitions: [], byTypes: new Map() };

  /** The same chain of accesses within the stored type, which has a part for each of the value's. */
  function locate(node: ir.Expression): ir.Expression {
    switch (node.kind) {
      case "field":
        return build.field(locate(node.base), node.field, node.span);
      case "swizzle":
        return build.swizzle(locate(node.base), node.components, node.span);
      case "index":
        return build.index(locate(node.base), load(node.index), node.bounds, node.span);
      default:
        return build.read(stored.get(rootVariable(node))!, node.span);
    }
  }

  function load(node: ir.Expression): ir.Expression {
    const place = node.kind === "length" ? node.base : node;
    if (!stored.has(rootVariable(place))) return mapOperands(node, load);
    if (node.kind === "length") return { ...node, base: locate(place) };
    return convert(locate(node), node.type, converters);
  }

  const rewritten = mapBodies(program, (body) =>
    rewriteStatements(body, (node) => {
      if (node.kind !== "assign" || !stored.has(rootVariable(node.place))) {
        return mapExpressions(node, load);
      }
      const place = locate(node.place);
      return { ...node, place, value: convert(load(node.value), place.type, converters) };
    }),
  );
  return {
    ...rewritten,
    globals: program.globals.map((global) => stored.get(global) ?? global),
    functions: [...converters.definitions, ...rewritten.functions],
  };
}

interface Converters {
  readonly definitions: ir.FunctionDefinition[];
  readonly byTypes: Map<Type, Map<Type, ir.FunctionDefinition>>;
}

/** Converts between a type and its stored type, either way. Padded types are only ever loaded. */
function convert(value: ir.Expression, type: Type, converters: Converters): ir.Expression {
  if (value.type === type) return value;
  if (!isScalarOrVector(type) || !isScalarOrVector(value.type)) {
    return build.call(converter(value.type, type, value.span, converters), [value], value.span);
  }
  const isPadded = withScalar(value.type, type.scalar) !== type;
  const narrow = isPadded ? build.swizzle(value, type.kind === "scalar" ? [0] : [0, 1]) : value;
  return narrow.type === type ? narrow : build.convert(type, narrow);
}

function converter(from: Type, to: Type, span: Span, converters: Converters) {
  const byResult = converters.byTypes.get(from) ?? new Map<Type, ir.FunctionDefinition>();
  converters.byTypes.set(from, byResult);
  let definition = byResult.get(to);
  if (!definition) {
    const parameter: ir.LocalVariable = { space: "parameter", name: "value", type: from, span };
    const convertParts = to.kind === "array" ? convertEachElement : convertEachPart;
    const body = convertParts(build.read(parameter), to, converters);
    const symbol = { name: `to_${to.kind === "struct" ? to.name : to.kind}` };
    definition = { symbol, parameters: [parameter], result: to, body, span };
    byResult.set(to, definition);
    converters.definitions.push(definition);
  }
  return definition;
}

function convertEachPart(value: ir.Expression, to: Type, converters: Converters): ir.Block {
  const { span } = value;
  const zero = build.zero(to, span);
  const parts = Array.from({ length: partCount(to) }, (_, position) =>
    convert(build.part(value, position), build.part(zero, position).type, converters),
  );
  return [{ kind: "return", span, value: build.construct(to, parts, span) }];
}

function convertEachElement(value: ir.Expression, to: Type, converters: Converters): ir.Block {
  const { span } = value;
  const number = (count: number) => build.constant(u32, count, span);
  const result = build.temporary("var", "result", to, span);
  const counter = build.temporary("var", "i", u32, span);
  const position = build.read(counter);
  const target = build.index(build.read(result), position, "proven");
  const element = convert(build.index(value, position, "proven"), target.type, converters);
  const label = { name: "elements" };
  const isDone = build.unary("!", build.binary("<", position, number(partCount(to))));
  return [
    build.declare(result, build.zero(to, span)),
    build.declare(counter, number(0)),
    {
      kind: "loop",
      span,
      label,
      body: [build.branch(isDone, [{ kind: "break", span, label }]), build.assign(target, element)],
      continuing: [build.assign(position, build.binary("+", position, number(1)))],
    },
    { kind: "return", span, value: build.read(result) },
  ];
}

function partCount(type: Type): number {
  if (type.kind === "struct") return type.fields.length;
  return isIndexable(type) ? elementCount(type)! : 0;
}
