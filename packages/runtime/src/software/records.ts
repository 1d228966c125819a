/** The uniforms that describe a texture, a sampler or a pass to a kernel. */
import {
  FIELD_WORDS,
  PASS_RECORD,
  SAMPLER_RECORD,
  SOFTWARE_NAMES,
  TEXTURE_RECORD,
} from "@lanewise/format";
import type { Binding, SoftwareRecord } from "@lanewise/format";
import type { Draw, PipelineRequest, SamplerState, View } from "../graphics/backend.ts";
import { mipOf, wordsPerTexel } from "./layout.ts";

type Values<Fields> = Record<keyof Fields, number | boolean | readonly number[]>;

function wordCount(record: SoftwareRecord): number {
  const words = Object.values(record).reduce((sum, kind) => sum + FIELD_WORDS[kind], 0);
  return 4 * Math.ceil(words / 4);
}

function pack<Fields extends SoftwareRecord>(record: Fields, values: Values<Fields>): Uint32Array {
  const words = new Uint32Array(wordCount(record));
  const floats = new Float32Array(words.buffer);
  let at = 0;
  for (const [name, kind] of Object.entries(record)) {
    (kind === "f32" || kind === "vec4f" ? floats : words).set(
      [values[name]!].flat().map(Number),
      at,
    );
    at += FIELD_WORDS[kind];
  }
  return words;
}

function codeOf(list: keyof typeof SOFTWARE_NAMES, name: string | undefined): number {
  return (SOFTWARE_NAMES[list] as readonly unknown[]).indexOf(name);
}

/** The binding of a record or, without one, of texels. */
export function bindingOf(record?: SoftwareRecord): Binding {
  const length = record && wordCount(record);
  const element = { kind: "scalar", bytes: 4, scalar: "u32" } as const;
  return {
    name: "",
    kind: record ? "uniform" : "storage",
    access: record ? "read" : "read_write",
    group: 0,
    binding: 0,
    layout: {
      kind: "array",
      element,
      stride: 4,
      bytes: 4 * (length ?? 1),
      ...(length && { length }),
    },
  };
}

export function textureRecord(view: View): Uint32Array {
  const { format } = view.store;
  const mips = Array.from({ length: view.mips }, (_, level) => {
    const { width, height, layers, start } = mipOf(view, level);
    return [width, height, layers, start];
  });
  return pack(TEXTURE_RECORD, {
    mips: mips.flat(),
    mipCount: view.mips,
    wordsPerTexel: wordsPerTexel(format),
    channelCount: format.channels,
    channelBits: (8 * format.bytes) / format.channels,
    encoding: codeOf("Encoding", format.encoding === "plus" ? "float" : format.encoding),
    isSrgb: format.srgb,
    isBgra: format.order === "bgra",
  });
}

export function samplerRecord(sampler: SamplerState): Uint32Array {
  return pack(SAMPLER_RECORD, {
    addressU: codeOf("Address", sampler.addressModeU),
    addressV: codeOf("Address", sampler.addressModeV),
    addressW: codeOf("Address", sampler.addressModeW),
    magnifiesLinearly: sampler.magFilter === "linear",
    minifiesLinearly: sampler.minFilter === "linear",
    blendsMips: sampler.mipmapFilter === "linear",
    leastLevel: sampler.lodMinClamp,
    greatestLevel: sampler.lodMaxClamp,
    comparison: codeOf("Comparison", sampler.compare),
  });
}

export function passRecord({ blend, depth }: PipelineRequest, draw: Draw): Uint32Array {
  const { framebuffer, clearColor = [], clearDepth } = draw;
  const depthFormat = framebuffer.depth?.store.format;
  // At depth 0, a float's smallest step is as good as nothing.
  const depthStep = !depthFormat || depthFormat.encoding === "float" ? 0 : 2 ** -depthFormat.bits;
  const shades = draw.count > 0;
  return pack(PASS_RECORD, {
    clearFloats: clearColor,
    clearIntegers: clearColor,
    clearsColor: !!draw.clearColor,
    targetWidth: framebuffer.width,
    targetHeight: framebuffer.height,
    shades,
    blends: shades && !!blend,
    colorOperation: codeOf("Operation", blend?.color.operation),
    colorSource: codeOf("Factor", blend?.color.srcFactor),
    colorDestination: codeOf("Factor", blend?.color.dstFactor),
    alphaOperation: codeOf("Operation", blend?.alpha.operation),
    alphaSource: codeOf("Factor", blend?.alpha.srcFactor),
    alphaDestination: codeOf("Factor", blend?.alpha.dstFactor),
    testsDepth: !!depthFormat,
    writesDepth: depth.write,
    clearsDepth: clearDepth !== undefined,
    clearDepth: clearDepth ?? 0,
    faceDepth: Math.max(0, Math.min(1, depth.bias * depthStep)),
    depthComparison: codeOf("Comparison", depth.compare),
  });
}
