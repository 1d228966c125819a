import { NO_SUBGROUPS } from "@lanewise/capabilities";
import { TEXELS_PER_ROW, type GlslKernel } from "@lanewise/format";
import { loadCode, type Backend, type Region } from "../device/backend.ts";
import { checkKernelLimits, type Limits } from "../device/limits.ts";
import { memoryLimits } from "../device/memory-limits.ts";
import { fail } from "../error.ts";
import type { DeviceOptions } from "../options.ts";
import { Context, type Gl } from "./context.ts";
import { withFallback } from "./fallback.ts";
import type { WebGl2Graphics } from "./graphics/graphics.ts";
import { FragmentProgram, type Machine } from "./program.ts";
import { dropMirrors, shapeFor, Textures, type Memory } from "./textures.ts";
import { Transfers } from "./transfers.ts";

/** WebGL2, with the CPU behind it for the kernels that it cannot run. */
export function openWebGl2(options: DeviceOptions): Backend {
  const openCpu = async () => (await import("../cpu/cpu.ts")).openCpu(options);
  return withFallback(webGl2Backend(new Context(options)), openCpu);
}

function webGl2Backend(context: Context): Backend<Memory> {
  const { gl } = context;
  const textures = new Textures(context);
  const transfers = new Transfers(context);
  const machine: Machine = { context, textures, transfers, blocks: [] };
  const limits = limitsOf(gl);
  const releases = new WeakMap<object, () => void>();
  let loading: Promise<WebGl2Graphics> | undefined;

  function graphics(): Promise<WebGl2Graphics> {
    return (loading ??= import("./graphics/graphics.ts").then(({ openGraphics }) =>
      openGraphics(machine, limits),
    ));
  }

  function allocate(bytes: number, words: Uint32Array | undefined, temporary: boolean) {
    const memory = { texture: textures.take(shapeFor(Math.ceil(bytes / 16))), words: bytes / 4 };
    const region = { memory, offset: 0, bytes };
    if (words?.length !== memory.words) transfers.clear(region);
    if (words) transfers.write(region, words);
    if (!temporary) releases.set(region, context.own(region, disposalOf(gl, memory)));
    return region;
  }

  async function read<Result>(source: Region<Memory>, take: (words: Uint32Array) => Result) {
    const buffer = gl.createBuffer();
    try {
      context.use(() => transfers.download(source, buffer, gl.STREAM_READ));
      await context.finish();
      const words = new Uint32Array(source.bytes / 4);
      context.use(() => {
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
        gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, source.offset % 16, words);
        gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
      }, 0);
      return take(words);
    } finally {
      gl.deleteBuffer(buffer);
    }
  }

  return {
    name: "webgl2",
    limits,
    subgroups: NO_SUBGROUPS,
    // A texture is bound whole, so only a region that starts it can be bound in place.
    bindingAlignment: Infinity,
    lost: context.lost,
    allocate: (...request) => context.use(() => allocate(...request)),
    async compile(request) {
      const { entry } = request;
      const code = await loadCode(entry, "glsl", entry.code.glsl);
      if ("fallbackReason" in code) fail("unavailable", code.fallbackReason);
      checkKernelLimits(limits, request);
      const kernel = code as GlslKernel;
      checkPlanes(gl, entry.name, kernel);
      if (entry.handles) return (await graphics()).compileKernel(request, kernel);
      return FragmentProgram.compile(machine, request, kernel);
    },
    graphics,
    release(region) {
      dropMirrors(gl, region.memory);
      if (releases.has(region)) releases.get(region)!();
      else textures.giveBack(region.memory.texture);
    },
    write: (target, words) => context.use(() => transfers.write(target, words)),
    clear: (target) => context.use(() => transfers.clear(target)),
    copy: (target, source) => context.use(() => transfers.copy(target, source)),
    read,
    finish: () => context.finish(),
    destroy() {
      textures.drain();
      machine.blocks.forEach((buffer) => gl.deleteBuffer(buffer));
      context.destroy();
    },
  };
}

function disposalOf(gl: Gl, memory: Memory): () => void {
  return () => {
    dropMirrors(gl, memory);
    gl.deleteTexture(memory.texture.handle);
  };
}

function limitsOf(gl: Gl): Limits {
  const bytes = 16 * TEXELS_PER_ROW * gl.getParameter(gl.MAX_TEXTURE_SIZE);
  return {
    ...memoryLimits(Infinity, bytes),
    maxUniformBufferBindingSize: gl.getParameter(gl.MAX_UNIFORM_BLOCK_SIZE),
    maxStorageBuffersPerShaderStage: gl.getParameter(gl.MAX_TEXTURE_IMAGE_UNITS),
    // One is the dispatch block.
    maxUniformBuffersPerShaderStage: gl.getParameter(gl.MAX_FRAGMENT_UNIFORM_BLOCKS) - 1,
    maxTextureDimension2D: Math.min(
      ...[gl.MAX_TEXTURE_SIZE, gl.MAX_CUBE_MAP_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map(
        (name) => gl.getParameter(name) as number,
      ),
    ),
    maxTextureDimension3D: gl.getParameter(gl.MAX_3D_TEXTURE_SIZE),
    maxTextureArrayLayers: gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS),
  };
}

function checkPlanes(gl: Gl, name: string, { outputs }: GlslKernel): void {
  const needed = Math.max(...outputs.map(({ planes }) => planes));
  const most = gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS) as number;
  if (needed > most) {
    fail(
      "limit",
      `${name} needs ${needed}, and this device's MAX_ARRAY_TEXTURE_LAYERS is ${most}.`,
    );
  }
}
