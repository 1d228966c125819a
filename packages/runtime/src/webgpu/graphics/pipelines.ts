/** WebGPU fixes formats and strides in a pipeline, and a draw brings them. So one is many. */
import type { Channel } from "@lanewise/format";
import type { Attribute, Framebuffer, PipelineRequest } from "../../graphics/backend.ts";
import type { Batch } from "../batch.ts";
import { watch, type Outcome } from "../outcome.ts";
import type { Tracked } from "../memory.ts";
import type { Stage } from "./stage.ts";

/** It is tracked like memory, so that each batch that uses it takes on the outcome of making it. */
export interface Variant extends Tracked {
  readonly pipeline: GPURenderPipeline;
  readonly signature: string;
  readonly strides: readonly number[];
  readonly outcome: Outcome;
}

export type Variants = (framebuffer: Framebuffer, attributes: readonly Attribute[]) => Variant;

export function variantsOf(
  { device }: Batch,
  request: PipelineRequest,
  vertex: Stage,
  fragment: Stage,
): Variants {
  const variants: Variant[] = [];
  const layout = device.createPipelineLayout({
    bindGroupLayouts: [fragment.group.layout, vertex.group.layout],
  });

  function describe(to: Framebuffer, strides: readonly number[]): GPURenderPipelineDescriptor {
    const { topology, cull, blend, depth, samples } = request;
    const buffers = request.attributes.map((channel, index): GPUVertexBufferLayout => ({
      arrayStride: strides[index]!,
      stepMode: channel.instanced ? "instance" : "vertex",
      attributes: [{ shaderLocation: channel.location, offset: 0, format: formatOf(channel) }],
    }));
    const targets = to.colors.map(({ store }) => ({ format: store.format.name, blend }));
    return {
      label: (request.fragment ?? request.vertex)!.entry.name,
      layout,
      vertex: { ...vertex.shader, buffers },
      fragment: request.fragment && { ...fragment.shader, targets: byLocation(request, targets) },
      primitive: {
        topology,
        cullMode: cull,
        stripIndexFormat: topology.endsWith("strip") ? "uint32" : undefined,
      },
      depthStencil: to.depth && {
        format: to.depth.store.format.name,
        depthCompare: depth.compare,
        depthWriteEnabled: depth.write,
        depthBias: depth.bias,
        depthBiasSlopeScale: depth.slopeBias,
      },
      multisample: { count: samples },
    };
  }

  return (framebuffer, attributes) => {
    const { signature } = framebuffer;
    for (const variant of variants) {
      let isSame = variant.signature === signature;
      for (let index = 0; isSame && index < attributes.length; index++) {
        isSame = attributes[index]!.stride === variant.strides[index];
      }
      if (isSame) return variant;
    }
    const strides = attributes.map(({ stride }) => stride);
    const [pipeline, outcome] = watch(device, () =>
      device.createRenderPipeline(describe(framebuffer, strides)),
    );
    variants.push({ pipeline, signature, strides, outcome, usedIn: 0, writtenIn: 0 });
    return variants.at(-1)!;
  };
}

/** One item for each colour, each at the location of its output, with gaps between. */
export function byLocation<Item>({ colors }: PipelineRequest, items: readonly Item[]) {
  const placed = Array<Item | null>((colors.at(-1)?.location ?? -1) + 1).fill(null);
  colors.forEach(({ location }, index) => (placed[location] = items[index]!));
  return placed;
}

function formatOf({ scalar, size }: Channel): GPUVertexFormat {
  const element = { f32: "float32", i32: "sint32", u32: "uint32" }[scalar];
  return (size === 1 ? element : `${element}x${size}`) as GPUVertexFormat;
}
