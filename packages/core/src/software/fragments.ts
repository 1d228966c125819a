/** Turns a full-screen fragment entry into a kernel in which each four lanes are a quad of pixels. */
import { FRAGMENT_WORKGROUP, PASS_RECORD } from "@lanewise/format";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { BUILTIN_INPUTS, type BuiltinOutput } from "../ir/stages.ts";
import { bool, u32, vectorType, voidType } from "../ir/types.ts";
import { entryFunction } from "../ir/walk.ts";
import { expandBuiltins } from "../prelude/expand.ts";
import type { Span } from "../source.ts";
import { bindRecord, bindTexture } from "./bindings.ts";
import { silenceHelperLanes } from "./helper-lanes.ts";
import { openLibrary, type Blanks, type Library } from "./library.ts";
import { quads } from "./shaders/quads.ts";
import { widenTexel } from "./shapes.ts";

/** The private variables that say what an invocation of a fragment's kernel is. */
export interface PixelState {
  readonly pixel: ir.ModuleVariable;
  /** False in a helper lane. */
  readonly isLive: ir.ModuleVariable;
}

/** What the kernel's own function is made with. */
interface Pass {
  readonly span: Span;
  readonly pixel: ir.Expression;
  readonly isLive: ir.Expression;
  readonly blanks: Blanks;
  readonly library: Library;
  /** Binds the next attachment, and gives the code for it. */
  readonly attach: () => Library;
}

export function lowerFragment(
  source: ir.Program,
  subgroupSize: number,
): { program: ir.Program; fragment: PixelState } {
  const { name, outputs, span } = source.entry;
  const state: PixelState = {
    pixel: { space: "private", name: "pixel", type: vectorType("i32", 2), span },
    isLive: { space: "private", name: "is_live", type: bool, span },
  };
  const program = silenceHelperLanes(source, state.isLive);
  const shader = entryFunction(program);
  const inputs = shader.parameters.map(({ input }) => inputVariable(input!, span));
  const enter = quads.instantiate("enterQuad", [BUILTIN_INPUTS.global_invocation_id.type]);
  const functions = [...program.functions, ...enter.functions];
  const globals = [...program.globals, state.pixel, state.isLive, ...enter.globals];
  const blanks = bindRecord(globals, PASS_RECORD, "pass", span);
  const pass: Pass = {
    span,
    pixel: build.read(state.pixel),
    isLive: build.read(state.isLive),
    blanks,
    library: openLibrary(blanks, span, functions),
    attach: () =>
      openLibrary({ ...blanks, ...bindTexture(globals, "target", true, span) }, span, functions),
  };

  const id = inputVariable("global_invocation_id", span);
  const body: ir.Statement[] = [];
  body.push(
    build.assign(pass.pixel, save(body, build.call(enter.definition, [build.read(id)], span))),
  );
  const isInTarget = save(body, pass.library("isInTarget", pass.pixel));
  const results = shade(body, pass, shader, inputs, isInTarget);
  body.push(build.branch(isInTarget, merge(pass, outputs!, results)));
  const parameters = [id, ...inputs.filter(isOfSubgroup)];
  functions.push({ symbol: { name }, parameters, result: voidType, body, span });

  const entry: ir.EntryPoint = {
    name,
    stage: "compute",
    workgroupSize: [FRAGMENT_WORKGROUP, 1, 1],
    subgroupSize,
    portable: false,
    span,
  };
  return { program: expandBuiltins({ entry, functions, globals }, [quads]), fragment: state };
}

function inputVariable(input: ir.BuiltinInput, span: Span): ir.LocalVariable {
  return { space: "parameter", name: input, type: BUILTIN_INPUTS[input].type, input, span };
}

function isOfSubgroup({ input }: ir.LocalVariable): boolean {
  return input === "subgroup_size" || input === "subgroup_invocation_id";
}

function save(block: ir.Statement[], value: ir.Expression): ir.Expression {
  const variable = build.temporary("let", "value", value.type, value.span);
  block.push(build.declare(variable, value));
  return build.read(variable);
}

/** Calls the entry, unless the pass only clears, and gives each of its outputs. */
function shade(
  block: ir.Statement[],
  pass: Pass,
  shader: ir.FunctionDefinition,
  inputs: readonly ir.LocalVariable[],
  isInTarget: ir.Expression,
): ir.Expression[] {
  const { span } = pass;
  const shading: ir.Statement[] = [build.assign(pass.isLive, isInTarget)];
  const call = build.call(
    shader,
    inputs.map((input) => valueOf(input, pass, shading)),
    span,
  );
  const { result } = shader;
  let outputs: ir.Expression[] = [];
  if (result.kind === "struct") {
    const variable = build.temporary("var", "outputs", result, span);
    block.push(build.declare(variable, build.zero(result, span)));
    shading.push(build.assign(build.read(variable), save(shading, call)));
    outputs = result.fields.map((_, position) => build.field(build.read(variable), position));
  } else {
    shading.push({ kind: "evaluate", span, value: call });
  }
  block.push(build.branch(pass.blanks["shades"]!, shading));
  return outputs;
}

function valueOf(variable: ir.LocalVariable, pass: Pass, block: ir.Statement[]): ir.Expression {
  switch (variable.input) {
    case "position":
      return save(block, pass.library("positionOf", pass.pixel));
    case "front_facing":
      return build.constant(bool, true, pass.span);
    case "sample_index":
      return build.zero(u32, pass.span);
    case "sample_mask":
      return build.constant(u32, 1, pass.span);
    default:
      return build.read(variable);
  }
}

/** Takes a pixel's outputs through the sample mask and the depth test, and into the targets. */
function merge(
  { span, pixel, isLive, blanks, attach }: Pass,
  outputs: NonNullable<ir.EntryPoint["outputs"]>,
  values: readonly ir.Expression[],
): ir.Block {
  const block: ir.Statement[] = [];
  const given = (name: BuiltinOutput) => values[outputs.indexOf(name)];
  const one = build.constant(u32, 1, span);
  const hasSample = build.binary("==", build.binary("&", given("sample_mask") ?? one, one), one);
  const depth = given("frag_depth") ?? blanks["faceDepth"]!;
  const isCovered = build.binary("&&", isLive, hasSample);
  const isKept = save(block, attach()("mergeDepth", pixel, isCovered, depth));
  const colors = outputs.filter((output) => typeof output !== "string");
  for (const color of colors.toSorted((a, b) => a.location - b.location)) {
    const { kind, texel } = widenTexel(values[outputs.indexOf(color)]!);
    block.push({ kind: "evaluate", span, value: attach()(`merge${kind}`, pixel, isKept, texel) });
  }
  return block;
}
