/** Uses of the graphics API with their answers. Each needs only a device, so a page can run it too. */
import { compile } from "@lanewise/compiler";
import type { Device, Entry, Texture } from "@lanewise/runtime";

export interface Scene {
  readonly play: (device: Device) => Promise<unknown>;
  readonly answer: unknown;
  /** It has a vertex entry. */
  readonly rasterises?: true;
}

export function entriesOf(source: string): Readonly<Record<string, Entry>> {
  const targets = ["wgsl", "glsl", "wasm", "reference"] as const;
  const { diagnostics, entries } = compile(source, { targets });
  if (diagnostics[0]) throw new Error(diagnostics[0].message);
  return entries;
}

/** `fill` paints a colour, and `show` the texels of `source`. `place` puts a corner where it says. */
export function basics(): Record<"fill" | "show" | "place", Entry> {
  return entriesOf(`
    declare const color: uniform<vec4>;
    declare const source: texture_2d<f32>;
    @fragment export function fill(): vec4 { return color; }
    @fragment export function show(@builtin("position") p: vec4): vec4 {
      return textureLoad(source, vec2i(p.xy), 0);
    }
    @vertex export function place(corner: vec3): vec4 { return vec4(corner, 1); }`);
}

export async function texelsOf(texture: Texture): Promise<number[]> {
  return [...(await texture.read())];
}

/** A triangle that covers column `column` of `columns`, and no other pixel's centre in one row. */
export function overColumn(column: number, columns: number, depth = 0): number[] {
  const [left, right] = [column, column + 1].map((edge) => (2 * edge) / columns - 1);
  return [left!, -9, depth, right!, 0, depth, left!, 9, depth];
}

const grey = (device: Device, width: number, data?: number[]) =>
  device.texture({ width, height: 1, format: "r8unorm", data: data && Uint8Array.from(data) });
const shade = (byte: number) => [byte / 255, 0, 0, 1];

const FORMATS = {
  r8unorm: [Uint8Array, 1],
  rg8snorm: [Int8Array, 2],
  bgra8unorm: [Uint8Array, 4],
  "rgba8unorm-srgb": [Uint8Array, 4],
  r16sint: [Int16Array, 1],
  rgba16uint: [Uint16Array, 4],
  rg32float: [Float32Array, 2],
  rgba32sint: [Int32Array, 4],
  depth16unorm: [Uint16Array, 1],
} as const;

export const scenes: Readonly<Record<string, Scene>> = {
  "texels of an odd size come back as they were given, in the format's typed array": {
    async play(device) {
      const spoiled: string[] = [];
      for (const [format, [Texels, channels]] of Object.entries(FORMATS)) {
        const data = new Texels(5 * 3 * 2 * channels).map((_, index) => index + 1);
        const size = { width: 5, height: 3, layers: 2 };
        const read = await device.texture({ ...size, format: format as "r8unorm", data }).read();
        if (!(read instanceof Texels) || read.join() !== data.join()) spoiled.push(format);
      }
      return spoiled;
    },
    answer: [],
  },
  "writes, draws and reads take effect in call order, with the data as it was": {
    async play(device) {
      const { show } = basics();
      const data = Uint8Array.of(1);
      const source = device.texture({ width: 1, height: 1, format: "r8unorm", data });
      data[0] = 2;
      const reads = [texelsOf(source)];
      const pipeline = await device.pipeline({ fragment: show });
      const target = grey(device, 1);
      for (const value of [3, 4]) {
        pipeline.draw({ source }, { target });
        source.write(data.fill(value));
        reads.push(texelsOf(target));
      }
      pipeline.draw({ source }, { target });
      source.destroy();
      return (await Promise.all([...reads, texelsOf(target)])).flat();
    },
    answer: [1, 1, 3, 4],
  },
  "a view is one mip or layer, to write, draw to, bind and read": {
    async play(device) {
      const pipeline = await device.pipeline({ fragment: basics().show });
      const texture = device.texture({
        width: 2,
        height: 1,
        layers: 2,
        mips: true,
        format: "r8unorm",
      });
      const source = texture.view({ layer: 1 }).view({ mip: 0 });
      source.write(Uint8Array.of(7, 8));
      pipeline.draw({ source }, { target: texture.view({ mip: 1, layer: 1 }) });
      pipeline.draw({ source }, { target: texture.view({ layer: 0 }) });
      return [await texelsOf(texture), await texelsOf(texture.view({ mip: 1 }))];
    },
    answer: [
      [7, 8, 7, 8],
      [0, 7],
    ],
  },
  "several targets take the outputs by rising location, each in its own format": {
    async play(device) {
      const { main } = entriesOf(`
        interface Outputs { @location(2) id: u32; @location(0) color: vec4 }
        @fragment export function main(): Outputs { return { id: 70000, color: vec4(0.2, 0.4, 1, 0) }; }`);
      const pipeline = await device.pipeline({ fragment: main });
      const formats = ["bgra8unorm", "r32uint"] as const;
      const target = formats.map((format) => device.texture({ width: 1, height: 1, format }));
      pipeline.draw({}, { target });
      return Promise.all(target.map(texelsOf));
    },
    answer: [[255, 102, 51, 0], [70000]],
  },
  "a texture passes from a draw to a kernel and back": {
    async play(device) {
      const { fill, show } = basics();
      const { main } = entriesOf(`
        declare const input: texture_2d<f32>;
        declare const output: texture_storage_2d<"rgba8unorm", "write">;
        let held: workgroup<vec4>;
        @compute([1]) export function main() {
          held = textureLoad(input, vec2i(0), 0);
          textureStore(output, vec2i(0), held.abgr);
        }`);
      const kernel = await device.kernel(main!);
      const [first, last] = await Promise.all(
        [fill, show].map((fragment) => device.pipeline({ fragment })),
      );
      const [input, output] = [0, 1].map(() => device.texture({ width: 1, height: 1 }));
      first!.draw({ color: [0.2, 0.4, 0.6, 0.8] }, { target: input });
      kernel.dispatch({ input, output }, { indirect: device.buffer(Uint32Array.of(1, 1, 1)) });
      last!.draw({ source: output }, { target: input });
      return texelsOf(input!);
    },
    answer: [204, 153, 102, 51],
  },
  "entries of two files match by name, and share what they both bind": {
    rasterises: true,
    async play(device) {
      const { vertex } = entriesOf(`
        declare const own: uniform<f32>;
        declare const shared: uniform<f32>;
        const K: override<f32> = 0;
        @vertex export function vertex(corner: vec3) {
          return { a: own, position: vec4(corner, 1), b: shared + K, c: u32(9) };
        }`);
      const { fragment } = entriesOf(`
        declare const shared: uniform<f32>;
        declare const other: storage<array<f32>>;
        const J: override<f32> = 0;
        const K: override<f32> = 0;
        @fragment export function fragment(c: u32, b: f32, a: f32): vec4u {
          return vec4u(round(vec4(a, b, f32(c), shared + other[0] + J + K)));
        }`);
      const pipeline = await device.pipeline({ vertex, fragment, overrides: { J: 100, K: 10 } });
      const target = device.texture({ width: 1, height: 1, format: "rgba32uint" });
      pipeline.draw({ corner: overColumn(0, 1), own: 1, shared: 2, other: [1000] }, { target });
      return texelsOf(target);
    },
    answer: [1, 12, 9, 1112],
  },
  "a kernel's padded vertices and its indices are drawn where they lie": {
    rasterises: true,
    async play(device) {
      const { fill, place } = basics();
      const { main } = entriesOf(`
        declare const given: storage<array<vec3>>;
        declare const corners: storage<array<vec3>, "read_write">;
        declare const indices: storage<array<u32>, "read_write">;
        @compute export function main(@builtin("global_invocation_id") id: vec3u) {
          corners[id.x] = given[id.x];
          indices[id.x] = 3 + id.x;
        }`);
      const kernel = await device.kernel(main!);
      const pipeline = await device.pipeline({ vertex: place, fragment: fill });
      const [corner, indices] = [kernel.buffer("corners", 9), kernel.buffer("indices", 9)];
      const given = [0, 1, 2].flatMap((column) => overColumn(column, 4));
      const target = grey(device, 4);
      kernel.dispatch({ given, corners: corner, indices }, { threads: 9 });
      pipeline.draw({ corner, color: shade(1) }, { target, count: 3 });
      pipeline.draw({ corner, color: shade(2) }, { target, indices, count: 3 });
      pipeline.draw({ corner: corner.subarray(6), color: shade(3) }, { target });
      pipeline.draw({ corner: overColumn(3, 4), color: shade(4) }, { target });
      return texelsOf(target);
    },
    answer: [1, 2, 3, 4],
  },
  "thousands of draws each keep their own uniform and vertices, large or small": {
    rasterises: true,
    async play(device) {
      const { fill, place } = basics();
      const pipeline = await device.pipeline({ vertex: place, fragment: fill, blend: "additive" });
      const target = grey(device, 30);
      const [small, large] = [new Float32Array(9), new Float32Array(9 * 1000)];
      for (let index = 0; index < 3000; index++) {
        const corner = index % 500 === 0 ? large : small;
        corner.set(overColumn(index % 30, 30));
        pipeline.draw({ corner, color: shade(index % 3) }, { target });
      }
      return texelsOf(target);
    },
    answer: Array.from({ length: 30 }, (_, column) => 100 * (column % 3)),
  },
  "a strip restarts at the greatest index of its type": {
    rasterises: true,
    async play(device) {
      const { fill: fragment, place: vertex } = basics();
      const pipeline = await device.pipeline({ vertex, fragment, topology: "triangle-strip" });
      const target = grey(device, 3);
      const corner = [...overColumn(0, 3), ...overColumn(2, 3)];
      const indices = Uint16Array.of(0, 1, 2, 0xffff, 3, 4, 5);
      pipeline.draw({ corner, color: shade(9) }, { target, indices });
      return texelsOf(target);
    },
    answer: [9, 0, 9],
  },
  "a depth-only pass leaves depths that a later draw tests against": {
    rasterises: true,
    async play(device) {
      const { fill: fragment, place: vertex } = basics();
      const first = await device.pipeline({ vertex });
      const second = await device.pipeline({ vertex, fragment, depth: { write: false } });
      const depth = device.texture({ width: 2, height: 1, format: "depth32float" });
      const target = grey(device, 2);
      first.draw({ corner: overColumn(0, 2, 0.25) }, { depth, clear: { depth: 0.75 } });
      const corner = [...overColumn(0, 2, 0.5), ...overColumn(1, 2, 0.5)];
      second.draw({ corner, color: shade(9) }, { target, depth, clear: { color: shade(1) } });
      return [await texelsOf(target), await texelsOf(depth)];
    },
    answer: [
      [1, 9],
      [0.25, 0.75],
    ],
  },
  "multisampled and plain draws and writes each keep what the others left": {
    rasterises: true,
    async play(device) {
      const { fill: fragment, place: vertex } = basics();
      const smooth = await device.pipeline({ vertex, fragment, samples: 4 });
      const plain = await device.pipeline({ vertex, fragment });
      const target = grey(device, 4);
      const depth = device.texture({ width: 4, height: 1, format: "depth24plus" });
      const over = (column: number, byte: number) => ({
        corner: [-1 + column / 2, -1, 0, -0.5 + column / 2, -1, 0, -1 + column / 2, 9999, 0],
        color: shade(byte),
      });
      smooth.draw(over(3, 99), { target, depth, clear: true });
      target.write(Uint8Array.of(0, 0, 0, 4));
      smooth.draw(over(0, 1), { target, depth });
      plain.draw(over(1, 2), { target });
      smooth.draw(over(2, 3), { target, depth });
      smooth.draw(over(0, 99), { target, depth });
      return texelsOf(target);
    },
    answer: [1, 2, 3, 4],
  },
};
