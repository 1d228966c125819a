/** A job's textures, which are PNG files, and its samplers, which are WebGPU's descriptors. */
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Bindings, Device, Texture } from "@lanewise/runtime";
import { convertIndexedToRgb, decode, type DecodedPng } from "fast-png";
import { badInput, onFile } from "./failure.ts";
import type { Task } from "./job.ts";

/** One that the job leaves out is left for the runtime to ask for. */
export function openHandles(device: Device, { entry, bindings, origin }: Task): Bindings {
  const given = entry.handles!.filter(({ name }) => Object.hasOwn(bindings, name));
  return Object.fromEntries(
    given.map(({ name, kind }) => {
      const value = bindings[name];
      if (kind === "sampler") return [name, device.sampler(value as GPUSamplerDescriptor)];
      if (typeof value !== "string") {
        throw badInput(`${origin}: ${name} is a texture, so give the name of a PNG file.`);
      }
      const file = path.isAbsolute(value) ? value : path.join(path.dirname(origin!), value);
      return [name, textureOf(device, file)];
    }),
  );
}

function textureOf(device: Device, file: string): Texture {
  const png = readPng(file);
  const { width, height, palette } = png;
  if (!palette && (png.depth !== 8 || png.transparency)) {
    const trait = png.depth === 8 ? "a colour key" : `${png.depth} bits a channel`;
    throw badInput(
      `${file} has ${trait}.`,
      "Save it with 8 bits a channel, and any transparency as alpha.",
    );
  }
  const samples = palette ? convertIndexedToRgb(png) : png.data;
  const channels = samples.length / (width * height);
  const data = new Uint8Array(4 * width * height).map((_, at) => {
    const [first, channel] = [(at >> 2) * channels, at & 3];
    if (channel < 3) return samples[first + (channels < 3 ? 0 : channel)]!;
    return channels % 2 === 0 ? samples[first + channels - 1]! : 255;
  });
  return device.texture({ width, height, data });
}

function readPng(file: string): DecodedPng {
  const bytes = onFile("read", file, () => readFileSync(file));
  try {
    return decode(bytes);
  } catch (error) {
    throw badInput(`Cannot read ${file} as a PNG: ${(error as Error).message}.`);
  }
}
