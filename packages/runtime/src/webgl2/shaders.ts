import { fail } from "../error.ts";
import type { Context, Gl } from "./context.ts";

/** One triangle that covers the viewport. */
const COVER = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

/** Starts to build a program that runs the fragment shader at each pixel. `holder` keeps it alive. */
export function startProgram(context: Context, holder: object, source: string): WebGLProgram {
  const { gl } = context;
  const program = gl.createProgram();
  const stages = [
    [gl.VERTEX_SHADER, COVER],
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

export function drawOver(gl: Gl, box: readonly [number, number, number, number]): void {
  gl.viewport(...box);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
