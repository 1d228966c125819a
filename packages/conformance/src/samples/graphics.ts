/** Carries out a run that draws, or that has textures. It needs only a device, so a page can too. */
import type { Device, Entry, Texture } from "@lanewise/runtime";
import { texelFormat } from "@lanewise/runtime/backend";
import type { Results, Run, TextureSpec } from "./sample.ts";

export function isGraphical({ target, textures }: Run): boolean {
  return target !== undefined || textures !== undefined;
}

/** Gives what the run's `expect` names: `pixels`, which are the target's, textures and buffers. */
export async function performGraphics(
  device: Device,
  entries: Readonly<Record<string, Entry>>,
  run: Run,
): Promise<Results> {
  const { overrides = {}, threads = 1 } = run;
  const entry = entries[run.entry ?? "main"]!;
  const textures = mapValues(run.textures, (spec) => textureFrom(device, spec));
  const samplers = mapValues(run.samplers, (descriptor) => device.sampler(descriptor));
  const bindings = { ...run.bindings, ...textures, ...samplers };
  let results: Results;
  if (run.target) {
    const target = textureFrom(device, run.target);
    const vertex = run.vertex === undefined ? undefined : entries[run.vertex]!;
    const pipeline = await device.pipeline({ ...run.pipeline, vertex, fragment: entry, overrides });
    const written = entry.bindings.filter(({ access }) => access === "read_write");
    const buffers = Object.fromEntries(
      written.map(({ name }) => [name, pipeline.buffer(name, run.bindings?.[name] as number)]),
    );
    pipeline.draw({ ...bindings, ...buffers }, { ...run.draw, target });
    results = await readAll({ ...buffers, pixels: target });
    await device.finish();
  } else {
    results = await (await device.kernel(entry, { overrides })).run(bindings, { threads });
  }
  const wanted = Object.entries(textures).filter(([name]) => name in (run.expect ?? {}));
  return { ...results, ...(await readAll(Object.fromEntries(wanted))) };
}

function textureFrom(device: Device, { data, levels, ...descriptor }: TextureSpec): Texture {
  const texture = device.texture({ ...descriptor, ...(levels && { mips: levels.length }) });
  const TexelArray = texelFormat(texture.format).array as unknown as Uint8ArrayConstructor;
  (levels ?? (data ? [data] : [])).forEach((texels, mip) =>
    texture.view({ mip }).write(new TexelArray(texels.flat())),
  );
  return texture;
}

function mapValues<Value, Result>(
  record: Readonly<Record<string, Value>> = {},
  map: (value: Value) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, map(value)]));
}

async function readAll(sources: Record<string, { read(): Promise<unknown> }>): Promise<Results> {
  const reads = Object.entries(sources).map(async ([name, each]) => [name, await each.read()]);
  return Object.fromEntries(await Promise.all(reads));
}
