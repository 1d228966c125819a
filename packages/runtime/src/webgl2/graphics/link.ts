/** Builds a pipeline's program, and decides where each of its bindings goes. */
import { FRAGMENT_BLOCK, type GlslStage } from "@lanewise/format";
import { loadCode } from "../../device/backend.ts";
import { checkBufferLimits, type Limits } from "../../device/limits.ts";
import { fail } from "../../error.ts";
import type { PipelineRequest, StageRequest } from "../../graphics/backend.ts";
import type { Context, Gl } from "../context.ts";
import { assignBlock, awaitProgram, startProgram, withOverrides } from "../shaders.ts";
import { assignUnits, type Unit } from "./sampling.ts";

export interface Linked {
  readonly program: WebGLProgram;
  /** For each of the pipeline's bindings, its texture unit or its uniform block's slot. */
  readonly slots: readonly number[];
  /** No unit or slot from this one on is used. */
  readonly slotCount: number;
  readonly units: readonly Unit[];
  /** One for each stage that reads storage. */
  readonly lengthBlocks: readonly LengthBlock[];
}

interface LengthBlock {
  readonly slot: number;
  readonly words: Uint32Array;
  readonly bindingPositions: readonly number[];
}

interface Stage extends StageRequest {
  readonly code: GlslStage;
}

const DEPTH_ONLY = "#version 300 es\nvoid main() {}";

export async function linkProgram(
  context: Context,
  limits: Limits,
  request: PipelineRequest,
): Promise<Linked> {
  const [vertex, fragment] = await Promise.all(
    [request.vertex, request.fragment].map(
      async (stage) => stage && loadStage(context.gl, limits, stage, request),
    ),
  );
  const inputs = request.varyings.map(
    ({ location }, at) => `#define PORT_in_${at} PORT_out_${location}\n`,
  );
  const program = startProgram(
    context,
    request,
    fragment
      ? withOverrides(fragment.code.source, fragment).replace("\n", `\n${inputs.join("")}`)
      : DEPTH_ONLY,
    vertex && withOverrides(vertex.code.source, vertex),
  );
  const stages = [vertex, fragment].filter((stage) => !!stage);
  await awaitProgram(context, program, stages.map(({ entry }) => entry.name).join(" with "));
  return context.use(() => assignSlots(context.gl, program, stages, request));
}

async function loadStage(
  gl: Gl,
  limits: Limits,
  stage: StageRequest,
  { samples }: PipelineRequest,
): Promise<Stage> {
  const { entry } = stage;
  const code = await loadCode(entry, "glsl", entry.code.glsl);
  if ("fallbackReason" in code) fail("unavailable", code.fallbackReason);
  checkBufferLimits(limits, stage);
  checkUnits(gl, stage, code);
  const { inputs, outputs } = entry;
  const perSample = [
    ...inputs!.builtins,
    ...outputs!.builtins,
    ...inputs!.channels.map(({ sampling }) => sampling),
  ].find((name) => name?.startsWith("sample"));
  if (samples > 1 && perSample) {
    fail(
      "unavailable",
      `${entry.name} uses "${perSample}", and WebGL2 cannot tell a pixel's samples apart. Give samples: 1.`,
    );
  }
  return { ...stage, code };
}

/** Each storage buffer takes a texture unit, and so does each way of reading a texture. */
export function checkUnits(
  gl: Gl,
  { entry, bindings }: Pick<StageRequest, "entry" | "bindings">,
  { samplers = [] }: GlslStage,
): void {
  const limit =
    entry.stage === "vertex" ? "MAX_VERTEX_TEXTURE_IMAGE_UNITS" : "MAX_TEXTURE_IMAGE_UNITS";
  const needed = samplers.length + bindings.filter(({ kind }) => kind !== "uniform").length;
  const most = gl.getParameter(gl[limit]) as number;
  if (needed > most) {
    fail("limit", `${entry.name} needs ${needed}, and this device's ${limit} is ${most}.`);
  }
}

function assignSlots(
  gl: Gl,
  program: WebGLProgram,
  stages: readonly Stage[],
  { bindings }: PipelineRequest,
): Linked {
  let nextUnit = 0;
  let nextBlock = 0;
  const slots = bindings.map(({ kind }) => (kind === "uniform" ? nextBlock++ : nextUnit++));
  const units: Unit[] = [];
  const lengthBlocks: LengthBlock[] = [];
  gl.useProgram(program);
  for (const { code, bindingPositions, handlePositions } of stages) {
    bindingPositions.forEach((position, index) => {
      const [name, slot] = [code.bindings[index]!, slots[position]!];
      if (bindings[position]!.kind === "uniform") assignBlock(gl, program, name, slot);
      else gl.uniform1i(gl.getUniformLocation(program, name), slot);
    });
    const samplers = (code.samplers ?? []).map(({ texture, sampler, ...rest }) => ({
      ...rest,
      texture: handlePositions[texture]!,
      ...(sampler !== undefined && { sampler: handlePositions[sampler]! }),
    }));
    units.push(...assignUnits(gl, program, samplers, nextUnit + units.length));
    if (!code.lengthsBlock) continue;
    const words = new Uint32Array(FRAGMENT_BLOCK.lengths + bindingPositions.length);
    assignBlock(gl, program, code.lengthsBlock, nextBlock);
    lengthBlocks.push({ slot: nextBlock++, words, bindingPositions });
  }
  const slotCount = Math.max(1, nextBlock, nextUnit + units.length);
  return { program, slots, slotCount, units, lengthBlocks };
}
