import { expect, test } from "vitest";
import { compile, emitDeclarations, emitModule } from "../src/index.ts";

function importText(text: string): Promise<Record<string, unknown>> {
  return import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);
}

test("Rule 1.4: a module gives back each entry as it was compiled, whatever its name", async () => {
  const { entries, diagnostics } = compile(
    `interface Odd { __proto__: f32; constructor: u32 }
     declare const odd: storage<Odd, "read_write">;
     const BIAS: override<f32> = -0.0;
     @compute export function entry1() { odd.__proto__ = BIAS; }
     @compute export function __proto__() { console.log("*/ \\" \\\\ \` \${x} \\u2028", odd); }
     @compute export function größe() {}
     @compute export function undefined() {}
     @compute function hidden() {}
     export { hidden as class };`,
    { fileName: 'quote"*/\n.shade' },
  );
  expect(diagnostics).toEqual([]);
  expect(Object.keys(entries)).toEqual(["entry1", "__proto__", "größe", "undefined", "class"]);
  const module = await importText(emitModule({ entries }));
  expect(new Map(Object.entries(module))).toEqual(new Map(Object.entries(entries)));
});

test("a file with no entries is still a module", () => {
  expect(emitModule({ entries: {} })).toContain("export {};");
  expect(emitDeclarations({ entries: {} })).toContain("export {};");
});

test("reference code is refused, since it is not a stored format", () => {
  const { entries } = compile("@compute export function main() {}", { targets: ["reference"] });
  expect(() => emitModule({ entries })).toThrow('main holds "reference" code');
});
