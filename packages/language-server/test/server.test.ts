import { afterAll, describe, expect, test } from "vitest";
import { startEditor } from "./client.ts";

const LIBRARY = `/** A point with weight. */
export interface Body { mass: f32; at: vec3 }
export function weigh(body: Body, gravity: f32): f32 { return body.mass * gravity; }
`;
const OTHER =
  'import { weigh } from "./library.shade";\nconst unused = <T>(x: T) => weigh(x, 1);\n';

const editor = await startEditor({ "library.shade": LIBRARY, "other.shade": OTHER });
afterAll(editor.close);

function kernel(statements: string, declarations = ""): string {
  return `import { type Body, weigh } from "./library.shade";
declare const bodies: storage<array<Body>, "read_write">;
${declarations}
@compute export function main(@builtin("global_invocation_id") gid: vec3u) {
  ${statements}
}
function later(x: f32) { return x; }`;
}

describe("diagnostics", () => {
  test("follow the text as it is typed", async () => {
    expect(
      await editor.type("main.shade", kernel("const é𝒳 = 1; bodies[0].mass = gid.x;")),
    ).toMatchObject([
      {
        code: "TS8060",
        range: { start: { line: 4, character: 34 } },
        message: expect.stringContaining("f32(gid.x)"),
      },
    ]);
    expect(
      await editor.type("main.shade", kernel("if (gid.x > 0) workgroupBarrier();")),
    ).toMatchObject([
      { code: "TS8030", relatedInformation: expect.arrayContaining([expect.anything()]) },
    ]);
    expect(await editor.type("main.shade", kernel(""))).toEqual([]);
  });

  test("follow an unsaved change to an imported file", async () => {
    await editor.type("main.shade", kernel("bodies[0].mass = 1;"));
    const changed = editor.diagnostics("main.shade");
    await editor.type("library.shade", LIBRARY.replaceAll("mass", "weight"));
    expect(await changed).toMatchObject([{ code: "TS8042" }]);
    await editor.type("library.shade", LIBRARY);
  });
});

test.each([
  ["for (let ‸i = 0; i < bodies.length; i++) {}", "let i: u32"],
  ["const v = gid.‸xy;", "xy: vec2u"],
  ["const v = ‸smoothstep(0, 1, 0.5);", "function smoothstep("],
  ["‸bodies[0].mass = 1;", "Elements are 32 bytes apart"],
  ["let b: ‸Body;", "A point with weight."],
  ["let b: ‸Body;", "| 16 | 12 | `at: vec3f` |"],
  ["const w = ‸weigh(bodies[0], 1);", "function weigh(body: Body, gravity: f32): f32"],
  ["const same = <T>(x: T) => ‸x; same(gid); same(1.5);", "let x: vec3u\nlet x: f32"],
])("hover over %s", async (statements, text) => {
  expect((await editor.ask("hover", kernel(statements))).contents.value).toContain(text);
});

test.each([
  ["bodies[0].‸", ["mass", "at"], "main"],
  ["bodies[0].at.‸\n  const next = 1;", ["x", "xyz", "rgb"], "w"],
  ["const v = mix(gid.‸", ["xy"], "mix"],
  ["if (bodies[gid.x].m‸", ["mass"], "gid"],
  ["for (let i = 0; i < bodies.‸", ["length"], "gid"],
  ["const v = gid.x > 0 ? gid.‸", ["yz"], "gid"],
  [
    "const near = 1; const v = ‸\n  const far = 2;",
    ["near", "gid", "later", "clamp", "vec3", "return"],
    "far",
  ],
  ["const v = Math.‸", ["PI", "hypot"], "mix"],
  ["const b: Body = { ‸ };", ["mass"], "nothing"],
  ["let b: ‸", ["Body", "vec3u", "array"], "gid"],
  ["// bodies.‸", [], "length"],
])("completion after %s", async (statements, present, absent) => {
  const labels = (await editor.ask("completion", kernel(statements))).map(({ label }) => label);
  expect(labels).toEqual(expect.arrayContaining(present));
  expect(labels).not.toContain(absent);
});

test("completion in a file that ends in the middle of a function", async () => {
  const items = await editor.ask("completion", "class A { size = 1.0; grow() { if (true) { this.‸");
  expect(items.map(({ label }) => label)).toEqual(["size", "grow"]);
});

test.each([
  ["const w = weigh(bodies[max(1, 2)], ‸", "weigh(body: Body, gravity: f32): f32", 1],
  ["const w = 2 * later(‸);", "later(x: f32)", 0],
  ["const w = later(clamp(vec2(1, 2).x, 0, ‸", expect.stringMatching(/^clamp\(\w+: f32/), 2],
])("signature help in %s", async (statements, label, activeParameter) => {
  const help = await editor.ask("signatureHelp", kernel(statements));
  expect([help.signatures[0].label, help.activeParameter]).toEqual([label, activeParameter]);
});

test("definition and references cross files, open or not", async () => {
  const source = kernel("bodies[0].mass = ‸weigh(bodies[0], 2);");
  const places = (locations) =>
    locations.map(({ uri, range }) => `${editor.nameOf(uri)}:${range.start.line}`);
  expect(places(await editor.ask("definition", source))).toEqual(["library.shade:2"]);
  const found = await editor.ask("references", source, { context: { includeDeclaration: false } });
  expect(places(found)).toEqual(["main.shade:0", "main.shade:4", "other.shade:0", "other.shade:1"]);
});

describe("rename", () => {
  const renamed = async (source: string, newName: string) =>
    editor.apply((await editor.ask("rename", source, { newName })).changes);

  test("reaches every file, and generic code that nothing calls", async () => {
    expect(await renamed(kernel("const w = ‸weigh(bodies[0], 2);"), "heft")).toEqual({
      "main.shade": kernel("const w = weigh(bodies[0], 2);").replaceAll("weigh", "heft"),
      "library.shade": LIBRARY.replace("weigh(", "heft("),
      "other.shade": OTHER.replaceAll("weigh", "heft"),
    });
  });

  test.each([
    [
      "const ‸mass = 1.0; bodies[0] = { mass, at: vec3() };",
      "const q = 1.0; bodies[0] = { mass: q, at: vec3() };",
    ],
    [
      "const { at } = bodies[0]; bodies[1].at = ‸at;",
      "const { at: q } = bodies[0]; bodies[1].at = q;",
    ],
    [
      "const { at } = bodies[0]; bodies[1].‸at = at;",
      "const { q: at } = bodies[0]; bodies[1].q = at;",
    ],
    [
      "let ‸a = 1; { let a = 2; a++; } const o = { a }; a++;",
      "let q = 1; { let a = 2; a++; } const o = { a: q }; q++;",
    ],
    [
      "const ‸N = 2; let a: array<f32, N>; const f = (b: array<f32, N>) => N;",
      "const q = 2; let a: array<f32, q>; const f = (b: array<f32, q>) => q;",
    ],
  ])("in %s", async (statements, expected) => {
    expect((await renamed(kernel(statements), "q"))["main.shade"]).toBe(kernel(expected));
  });

  test("a parameter property is its field too", async () => {
    const source =
      "class A { constructor(public ‸size: f32) { size++; } get twice() { return this.size * 2; } }";
    expect((await renamed(source, "q"))["main.shade"]).toBe(
      source.replace("‸", "").replaceAll("size", "q"),
    );
  });

  test("refuses a built-in, a keyword, and a name that is taken", async () => {
    await expect(renamed(kernel("const v = ‸abs(1.0);"), "q")).rejects.toThrow("declares");
    await expect(renamed(kernel("const ‸v = 1;"), "class")).rejects.toThrow("cannot be a name");
    await expect(renamed(kernel("const ‸v = 1; bodies[gid.x].mass = v;"), "gid")).rejects.toThrow(
      "already",
    );
  });
});

test("the outline lists declarations and their members", async () => {
  const symbols = await editor.ask(
    "documentSymbol",
    "‸enum E { A }\nclass C { x = 1; m() {} }\nconst K = ;\nfunction f() {}",
  );
  expect(
    symbols.map(({ name, children }) => [name, ...children.map((child) => child.name)]),
  ).toEqual([["E", "A"], ["C", "x", "m"], ["K"], ["f"]]);
});
