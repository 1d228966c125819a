import { compile } from "@lanewise/compiler";
import { afterAll, describe, expect, test } from "vitest";
import { BACKENDS } from "../src/index.ts";
import { idioms } from "./idioms.ts";

function sourceOf(statements: string, declarations: string): string {
  return `
    class Cell { at: vec2; hits: u32; hit() { this.hits++; } }
    declare const xs: storage<array<f32>>;
    declare const ns: storage<array<u32>>;
    declare const cells: storage<array<Cell>, "read_write">;
    declare const said: storage<{ count: u32; numbers: array<f32, 8> }, "read_write">;
    function say<T>(x: T) { said.numbers[said.count++] = f32(x); }
    ${declarations}
    @compute([1]) export function main() { ${statements} }`;
}

describe.each(Object.entries(BACKENDS))("on %s", async (_, open) => {
  const device = await open({});
  afterAll(() => device.destroy());

  test.each(idioms)("%s", async (_title, says, statements, declarations = "") => {
    const source = sourceOf(statements, declarations);
    const { diagnostics, entries } = compile(source, {
      targets: ["wgsl", "glsl", "wasm", "reference"],
    });
    expect(diagnostics.map(({ message }) => message)).toEqual([]);
    const kernel = await device.kernel(entries.main!);
    const bindings = { xs: [1, 2, 3, 4], ns: [0, 1, 2, 3], cells: 4 };
    const { said } = await kernel.run(bindings, { threads: 1 });
    expect([...said.numbers].slice(0, said.count)).toEqual(says);
  });
});
