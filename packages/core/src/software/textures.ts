/** Turns textures and samplers into buffers, and their built-ins into calls of the library. */
import { SAMPLER_RECORD } from "@lanewise/format";
import { builtins } from "../builtins/table.ts";
import { isTextureFunction, textureOperands } from "../builtins/texture-operands.ts";
import * as build from "../ir/build.ts";
import type { HandleType, TextureType } from "../ir/handles.ts";
import type * as ir from "../ir/nodes.ts";
import { bool, f32, i32, u32, vectorType, type VectorType } from "../ir/types.ts";
import {
  isMutable,
  mapExpressions,
  rewriteExpression,
  rewriteStatements,
  rootVariable,
} from "../ir/walk.ts";
import { bindRecord, bindTexture } from "./bindings.ts";
import { openLibrary, type Blanks, type Library } from "./library.ts";
import { narrowed, padded, texelKind, widenTexel } from "./shapes.ts";

type Operands = ReturnType<typeof textureOperands>;

/** One call of a texture function. */
interface Site {
  readonly call: ir.BuiltinCall;
  readonly operands: Operands;
  readonly blanks: Blanks;
  readonly library: Library;
  /** Evaluates something before the call's statement. */
  readonly save: (value: ir.Expression) => ir.Expression;
}

/** With `copiesPerCall`, no two calls share code, so each keeps its own place in the source. */
export function lowerTextures(program: ir.Program, copiesPerCall: boolean): ir.Program {
  const handles = program.globals.filter((variable) => variable.space === "handle");
  const globals: ir.GlobalVariable[] = program.globals.filter(({ space }) => space !== "handle");
  const handleBlanks = handles.map((handle) => bindHandle(globals, handle));
  const libraries = new Map<string, Library>();
  const functions: ir.FunctionDefinition[] = [];
  let before: ir.Statement[] = [];

  function save(value: ir.Expression): ir.Expression {
    const variable = build.temporary("let", "texel", value.type, value.span);
    before.push(build.declare(variable, value));
    return build.read(variable);
  }

  function lower(call: ir.Expression): ir.Expression {
    if (call.kind !== "builtin") return call;
    if (call.name === "textureBarrier") return { ...call, name: "storageBarrier" };
    if (!isTextureFunction(call.name)) return call;
    const operands = textureOperands(call);
    const used = [operands.texture, operands.sampler].flatMap((each) =>
      each ? handles.indexOf(rootVariable(each) as ir.HandleVariable) : [],
    );
    const blanks: Blanks = Object.assign({}, ...used.map((position) => handleBlanks[position]));
    const key = used.join();
    if (copiesPerCall || !libraries.has(key)) {
      libraries.set(key, openLibrary(blanks, call.span, functions));
    }
    return valueOf({ call, operands, blanks, library: libraries.get(key)!, save });
  }

  for (const definition of program.functions) {
    const body = rewriteStatements(definition.body, (original) => {
      before = [];
      const statement = mapExpressions(original, (root) => rewriteExpression(root, lower));
      const isSpent =
        statement.kind === "evaluate" && !["call", "builtin"].includes(statement.value.kind);
      if (before.length === 0) return statement;
      return isSpent ? before : [...before, statement];
    });
    functions.push({ ...definition, body });
  }
  return { ...program, functions, globals };
}

function bindHandle(globals: ir.GlobalVariable[], handle: ir.HandleVariable): Blanks {
  const { name, span } = handle;
  const type = handle.type as HandleType;
  const trait = (holds: boolean) => build.constant(bool, holds, span);
  if (type.kind === "sampler") {
    const compares = trait(type.name === "sampler_comparison");
    return { ...bindRecord(globals, SAMPLER_RECORD, name, span), compares };
  }
  return {
    ...bindTexture(globals, name, isMutable(handle), span),
    isCube: trait(type.dimension === "cube"),
    isVolume: trait(type.dimension === "3d"),
  };
}

function valueOf(site: Site): ir.Expression {
  const { call, operands, library, save } = site;
  const { name, type, span } = call;
  const { level = build.zero(i32, span), reference = build.zero(f32, span) } = operands;
  const kind = texelKind((operands.texture!.type as TextureType).texel);
  const offset = padded(operands.offset ?? build.zero(vectorType("i32", 3), span), 3);
  const result = (value: ir.Call) => narrowed(save(value), type);
  switch (name) {
    case "textureNumLevels":
      return build.convert(u32, site.blanks["mipCount"]!, span);
    case "textureNumLayers":
      return build.part(save(library("sizeOf", level)), 2);
    case "textureDimensions":
      return result(library("sizeOf", level));
    case "textureLoad":
      return result(library(`load${kind}`, pointOf(site), level));
    case "textureStore":
      return library(`store${kind}`, pointOf(site), widenTexel(operands.value!).texel);
    case "textureGather":
    case "textureGatherCompare": {
      const { component = build.zero(i32, span) } = operands;
      return result(library(`gather${kind}`, pointOf(site), offset, component, reference));
    }
    case "textureSampleBaseClampToEdge":
      return result(library("sampleBase", pointOf(site)));
    default: {
      const point = save(pointOf(site));
      return result(library("sample", point, offset, levelOf(site, point), reference));
    }
  }
}

/** The coordinates, with the layer as a third where there are only two. */
function pointOf({ operands: { coordinates, layer }, call }: Site): ir.Expression {
  if (!layer) return padded(coordinates!, 3);
  const { scalar } = coordinates!.type as VectorType;
  const third = scalar === "f32" ? build.convert(f32, layer) : layer;
  return build.construct(vectorType(scalar, 3), [coordinates!, third], call.span);
}

function levelOf({ call, operands, library, save }: Site, point: ir.Expression): ir.Expression {
  const zero = build.zero(f32, call.span);
  const { coordinates, level = zero, bias = zero } = operands;
  const derivative = (name: "dpdx" | "dpdy") =>
    builtins[call.name].effect === "derivative"
      ? save(
          build.builtin(name, coordinates!.type, [narrowed(point, coordinates!.type)], call.span),
        )
      : undefined;
  const { ddx = derivative("dpdx"), ddy = derivative("dpdy") } = operands;
  if (!ddx || !ddy) return level.type === f32 ? level : build.convert(f32, level);
  return save(library("levelOf", point, padded(ddx, 3), padded(ddy, 3), bias));
}
