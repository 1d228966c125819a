/** Compiles a kernel, runs it on the CPU backend, and races it against plain JavaScript. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { formatDiagnostic, type Entry } from "@lanewise/compiler";
import { compileFile } from "@lanewise/compiler/node";
import { createDevice } from "@lanewise/runtime";
import { encode } from "fast-png";
import { renderPlain } from "./plain.ts";

// This runs from dist/, and reads the source afresh, so an edit to the kernel needs no build.
const SOURCE = path.relative(".", path.join(import.meta.dirname, "../src/julia/julia.shade"));

interface Render {
  readonly pixels: Uint32Array;
  readonly milliseconds: number;
}

type Draw = (width: number, height: number) => Uint32Array | Promise<Uint32Array>;

const { width, height, out } = readOptions();
const entry = compileKernel();

console.log(`Rendering ${width} × ${height} pixels, four rays each.\n`);
const plain = await measure(renderPlain);
printRow("Plain JavaScript", plain);
const alone = await renderOnCpu(1);
printRow("Lanewise, 1 thread", alone);
const together = await renderOnCpu();
if (together.threads > 1) printRow(`Lanewise, ${together.threads} threads`, together);

mkdirSync(path.dirname(out), { recursive: true });
writeFileSync(out, encode({ width, height, data: bytesOf(together) }));

// Not every pixel: JavaScript has 64-bit floats, and a ray that grazes an edge may go either way.
const share = Math.min(agreement(plain, alone), agreement(plain, together));
const verdict = share >= 0.99 ? "agree" : "DIFFER";
console.log(
  `\nThe pictures ${verdict}: ${Math.floor(10_000 * share) / 100}% of pixels match within 2/255.`,
);
console.log(`Wrote ${out}`);
if (verdict !== "agree") process.exitCode = 1;

function readOptions() {
  const options = {
    width: { type: "string", default: "960" },
    out: { type: "string", default: "out/julia.png" },
  } as const;
  try {
    const { values } = parseArgs({ options });
    if (!/^[1-9]\d{1,3}$/.test(values.width)) throw new Error("--width is from 10 to 9999.");
    const across = Number(values.width);
    return { width: across, height: Math.round(across * 0.625), out: values.out };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: npm start -- [--width n] [--out file.png]`);
    process.exit(2);
  }
}

function compileKernel(): Entry {
  const start = performance.now();
  const { entries, diagnostics, sources } = compileFile(SOURCE, { targets: ["wasm"] });
  for (const each of diagnostics) {
    console.error(formatDiagnostic(each, (name) => sources.get(name)));
  }
  if (!entries["render"]) process.exit(1);
  console.log(`Compiled ${SOURCE} in ${(performance.now() - start).toFixed(0)} ms.`);
  return entries["render"];
}

async function renderOnCpu(threads?: number): Promise<Render & { readonly threads: number }> {
  const device = await createDevice({ backend: "cpu", threads });
  const kernel = await device.kernel(entry);
  const render = await measure(async (columns, rows) => {
    const size = [columns, rows];
    const { pixels } = await kernel.run({ size, pixels: columns * rows }, { threads: size });
    return pixels as Uint32Array;
  });
  const result = { ...render, threads: device.threads! };
  device.destroy();
  return result;
}

/** A small picture comes first, so that the engine has optimised the code on both sides. */
async function measure(draw: Draw): Promise<Render> {
  await draw(Math.ceil(width / 4), Math.ceil(height / 4));
  const start = performance.now();
  const pixels = await draw(width, height);
  return { pixels, milliseconds: performance.now() - start };
}

function printRow(label: string, render: Render): void {
  const time = `${render.milliseconds.toFixed(0)} ms`.padStart(9);
  const ratio = `   ${(plain.milliseconds / render.milliseconds).toFixed(1)}× as fast`;
  console.log(`  ${label.padEnd(22)}${time}${render === plain ? "" : ratio}`);
}

function bytesOf({ pixels }: Render): Uint8Array {
  return new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
}

function agreement(first: Render, second: Render): number {
  const [a, b] = [bytesOf(first), bytesOf(second)];
  const matching = first.pixels.filter((_, pixel) =>
    [0, 1, 2, 3].every(
      (channel) => Math.abs(a[4 * pixel + channel]! - b[4 * pixel + channel]!) <= 2,
    ),
  );
  return matching.length / first.pixels.length;
}
