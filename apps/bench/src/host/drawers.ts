/** A triangle drawn over each pixel of a target in turn, with its offset new for every draw. */
import { createDevice } from "@lanewise/runtime";
import { loadEntry } from "../kernels.ts";
import { rawReader } from "./raw-reader.ts";

export const DRAWS = 1000;

/** A row of it is 256 bytes, as a copy to a buffer demands. */
export const SIDE = 64;

export interface Drawer {
  readonly name: string;
  /** Clears the target, then draws over its first `DRAWS` pixels. */
  readonly run: () => void;
  readonly read: () => Promise<ArrayLike<number>>;
}

const PIXEL = 2 / SIDE;
const CORNERS = new Float32Array([-1, 1, -1, 1 - 1.5 * PIXEL, -1 + 1.5 * PIXEL, 1]);

const offsetX = (draw: number) => (draw % SIDE) * PIXEL;
const offsetY = (draw: number) => -Math.floor(draw / SIDE) * PIXEL;

export async function withLanewise(raw: GPUDevice): Promise<Drawer> {
  const device = await createDevice({ device: raw });
  const [vertex, fragment] = [
    await loadEntry("sprite", "place"),
    await loadEntry("sprite", "paint"),
  ];
  const pipeline = await device.pipeline({ vertex, fragment });
  const corner = device.buffer(CORNERS);
  const target = device.texture({ width: SIDE, height: SIDE });
  return {
    name: "Lanewise",
    run() {
      for (let draw = 0; draw < DRAWS; draw++) {
        const offset = [offsetX(draw), offsetY(draw)];
        pipeline.draw({ corner, offset }, { target, clear: draw === 0 });
      }
    },
    read: () => target.read(),
  };
}

const WGSL = `
@group(0) @binding(0) var<uniform> offset: vec2f;

@vertex
fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f {
  return vec4f(corner + offset, 0, 1);
}

@fragment
fn paint() -> @location(0) vec4f {
  return vec4f(1.0 / 255);
}`;

/** The best that plain WebGPU does: one pass, one upload and one bind group with a dynamic offset. */
export function withRawWebGpu(device: GPUDevice): Drawer {
  const { UNIFORM, VERTEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const create = (size: number) =>
    device.createBuffer({ size, usage: UNIFORM | VERTEX | COPY_SRC | COPY_DST });
  const step = device.limits.minUniformBufferOffsetAlignment;
  const offsets = new Float32Array((DRAWS * step) / 4);
  const [ring, corners] = [create(offsets.byteLength), create(CORNERS.byteLength)];
  device.queue.writeBuffer(corners, 0, CORNERS);
  const format = "rgba8unorm";
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const texture = device.createTexture({ size: [SIDE, SIDE], format, usage });
  const view = texture.createView();

  const layout = device.createBindGroupLayout({
    entries: [
      { binding: 0, visibility: GPUShaderStage.VERTEX, buffer: { hasDynamicOffset: true } },
    ],
  });
  const entries = [{ binding: 0, resource: { buffer: ring, size: 8 } }];
  const group = device.createBindGroup({ layout, entries });
  const module = device.createShaderModule({ code: WGSL });
  const attributes = [{ shaderLocation: 0, offset: 0, format: "float32x2" as const }];
  const pipeline = device.createRenderPipeline({
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    vertex: { module, buffers: [{ arrayStride: 8, attributes }] },
    fragment: { module, targets: [{ format }] },
  });
  return {
    name: "raw",
    run() {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
      });
      pass.setPipeline(pipeline);
      pass.setVertexBuffer(0, corners);
      for (let draw = 0; draw < DRAWS; draw++) {
        offsets[(draw * step) / 4] = offsetX(draw);
        offsets[(draw * step) / 4 + 1] = offsetY(draw);
        pass.setBindGroup(0, group, [draw * step]);
        pass.draw(3);
      }
      pass.end();
      device.queue.writeBuffer(ring, 0, offsets);
      device.queue.submit([encoder.finish()]);
    },
    async read() {
      const buffer = create(4 * SIDE * SIDE);
      const encoder = device.createCommandEncoder();
      encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * SIDE }, [SIDE, SIDE]);
      device.queue.submit([encoder.finish()]);
      return new Uint8Array((await rawReader(device, buffer)()).buffer);
    },
  };
}
