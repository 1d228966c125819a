/** Copies that only a draw can make: into every sample of an attachment, or into another format. */
import type { Batch } from "../batch.ts";

/** One anticlockwise triangle that covers the target. */
export const FULL_SCREEN_VERTEX = `
@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
  return vec4f(vec2f(vec2u(index & 1, index >> 1)) * 4 - 1, 0, 1);
}`;

const COPY = `${FULL_SCREEN_VERTEX}
@group(0) @binding(0) var source: texture_2d<f32>;

@fragment
fn copy(@builtin(position) position: vec4f) -> @location(0) vec4f {
  return textureLoad(source, vec2u(position.xy), 0);
}`;

/** The target's view, and its texture for the format. */
export type Copier = (source: GPUTextureView, target: GPUTextureView, of: GPUTexture) => void;

export function createCopier(batch: Batch): Copier {
  const { device } = batch;
  const pipelines = new Map<string, GPURenderPipeline>();

  function pipelineFor({ format, sampleCount: count }: GPUTexture): GPURenderPipeline {
    const key = `${format} ${count}`;
    if (!pipelines.has(key)) {
      const module = device.createShaderModule({ code: COPY });
      const fragment = { module, targets: [{ format }] };
      const descriptor = { vertex: { module }, fragment, multisample: { count } };
      pipelines.set(key, device.createRenderPipeline({ ...descriptor, layout: "auto" }));
    }
    return pipelines.get(key)!;
  }

  return (source, view, texture) =>
    batch.watch(() => {
      const pipeline = pipelineFor(texture);
      const layout = pipeline.getBindGroupLayout(0);
      const pass = batch
        .commands()
        .beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
      pass.setPipeline(pipeline);
      pass.setBindGroup(
        0,
        device.createBindGroup({ layout, entries: [{ binding: 0, resource: source }] }),
      );
      pass.draw(3);
      pass.end();
    });
}
