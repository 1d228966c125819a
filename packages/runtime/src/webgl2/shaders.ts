import type { KernelRequest } from "../device/backend.ts";
import { overrideBits } from "../device/override-bits.ts";
import { fail } from "../error.ts";
import type { Context, Gl } from "./context.ts";

/** One triangle that covers the viewport, at depth 0. */
const COVER = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, -1.0, 1.0);
}`;

/** Starts to build a program that by default runs `source` at each pixel. `holder` keeps it alive. */
export function startProgram(
  context: Context,
  holder: object,
  source: string,
  vertex = COVER,
): WebGLProgram {
  const { gl } = context;
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, source],
  ] as const;
  for (const [stage, text] of stages) {
    const shader = gl.createShader(stage);
    if (!shader) continue;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    gl.deleteShader(shader);
  }
  gl.linkProgram(program);
  context.mayHaveFailed = true;
  context.own(holder, disposalOf(gl, program));
  return program;
}

function disposalOf(gl: Gl, program: WebGLProgram): () => void {
  return () => gl.deleteProgram(program);
}

/** Waits for the driver without blocking the page, where it allows that. */
export async function awaitProgram(
  context: Context,
  program: WebGLProgram,
  name: string,
): Promise<void> {
  const { gl } = context;
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  await context.until(
    () => !parallel || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR),
  );
  if (gl.getProgramParameter(program, gl.LINK_STATUS)) return;
  const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
  const log = (logs.join("") || gl.getProgramInfoLog(program)) ?? "";
  fail("driver", `This WebGL2 driver refuses ${name}: ${log.replaceAll("\0", "").trim()}`);
}

export function withOverrides(
  source: string,
  request: Pick<KernelRequest, "entry" | "overrides">,
): string {
  const defines = Array.from(
    overrideBits(request),
    (bits, at) => `#define OVERRIDE_${at} ${bits}u\n`,
  );
  return source.replace("\n", `\n${defines.join("")}`);
}

export function assignBlock(gl: Gl, program: WebGLProgram, name: string, slot: number): void {
  const index = gl.getUniformBlockIndex(program, name);
  if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, slot);
}

/** Fills the bound uniform buffer. A block's size is a multiple of 16 bytes. */
export function fillBlock(gl: Gl, words: Uint32Array): void {
  const padded = words.length % 4 === 0 ? words : Uint32Array.of(...words, 0, 0, 0);
  gl.bufferData(gl.UNIFORM_BUFFER, padded, gl.STREAM_DRAW);
}

export function drawOver(gl: Gl, box: readonly [number, number, number, number]): void {
  gl.viewport(...box);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
