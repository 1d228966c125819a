/** Deep source compiles up to the limits, for real drivers, and is refused past them. */
import { compile } from "@lanewise/compiler";
import { LIMITS } from "@lanewise/core";
import { describe, expect, test } from "vitest";
import { tintMessages } from "../src/index.ts";

function kernel(statements: string, declarations = ""): string {
  return `
    declare const xs: storage<array<f32>, "read_write">;
    ${declarations}
    @compute export function main(@builtin("global_invocation_id") gid: vec3u) {
      let x = xs[gid.x];
      ${statements}
      xs[gid.x] = x;
    }`;
}

function nest(depth: number, before: string, middle: string, after = ""): string {
  return before.repeat(depth) + middle + after.repeat(depth);
}

function each(count: number, line: (position: number) => string): string {
  return Array.from({ length: count }, (_, position) => line(position)).join("\n");
}

const LEVELS = LIMITS.expressionDepth.most - 10;
const NESTING = LIMITS.statementDepth.most - 2;

/** A depth that compiles, and the source for any depth. */
const SHAPES: Record<string, readonly [number, (depth: number) => string]> = {
  parentheses: [LEVELS, (n) => kernel(`x = ${nest(n, "(", "x", ")")};`)],
  "a sum": [LEVELS, (n) => kernel(`x = ${nest(n, "x + ", "x")};`)],
  "a sum to the right": [LEVELS, (n) => kernel(`x = ${nest(n, "x - (", "x", ")")};`)],
  negations: [LEVELS, (n) => kernel(`x = ${nest(n, "- ", "x")};`)],
  powers: [LEVELS, (n) => kernel(`x = ${nest(n, "x ** ", "x")};`)],
  assignments: [LEVELS, (n) => kernel(`${nest(n, "x += ", "1")};`)],
  calls: [LEVELS, (n) => kernel(`x = ${nest(n, "sin(", "x", ")")};`)],
  swizzles: [LEVELS, (n) => kernel(`x = vec2(x, 1)${".yx".repeat(n)}.x;`)],
  conditionals: [LEVELS, (n) => kernel(`x = ${nest(n, "x > 1 ? (x) : ", "x")};`)],
  "conditionals with effects": [LEVELS, (n) => kernel(`x = ${nest(n, "x++ > 1 ? x++ : ", "x")};`)],
  "&& with effects": [
    LEVELS,
    (n) => kernel(`if (${nest(n, "x++ > 0 && (", "x > 0", ")")}) x = 1;`),
  ],
  closures: [LEVELS / 2, (n) => kernel(`x = ${nest(n, "(() => ", "x", ")()")};`)],
  "else if": [
    LIMITS.elseIfChain.most,
    (n) => kernel(`if (x < 0) x = 1; ${each(n, (i) => `else if (x < ${i}) x = ${i};`)}`),
  ],
  blocks: [NESTING, (n) => kernel(nest(n, "{", "x++;", "}"))],
  loops: [
    NESTING,
    (n) => kernel(nest(n, "for (let i = 0; i < x; i++) {", "if (x++ > 3) break;", "}")),
  ],
  "array types": [
    LIMITS.typeDepth.most - 1,
    (n) => kernel(`let a: ${nest(n, "array<", "f32", ", 1>")};`),
  ],
  "constants that use later ones": [
    50,
    (n) => kernel("x = c0;", `${each(n, (i) => `const c${i} = c${i + 1} + 1;`)} const c${n} = 1;`),
  ],
  "aliases of later ones": [
    50,
    (n) => kernel("let a: T0;", `${each(n, (i) => `type T${i} = T${i + 1};`)} type T${n} = f32;`),
  ],
  "interfaces that extend later ones": [
    50,
    (n) =>
      kernel(
        "let a: T0;",
        `${each(n, (i) => `interface T${i} extends T${i + 1} {}`)} interface T${n} { a: f32 }`,
      ),
  ],
};

function mistakesIn(source: string): string[] {
  return compile(source).diagnostics.map(({ name }) => name);
}

describe.for(Object.entries(SHAPES))("$0", ([, [depth, source]]) => {
  test("Rule 1.5, Rule 9.4: compiles when deep, to WGSL that Tint accepts", async () => {
    const { diagnostics, entries } = compile(source(depth));
    expect(diagnostics).toEqual([]);
    expect(await tintMessages(entries["main"]!.wgsl!)).toEqual([]);
  });

  test("Rule 1.5: is refused once, when too deep for any stack", () => {
    expect(mistakesIn(source(20_000))).toEqual(["LIMIT_EXCEEDED"]);
  });
});

test.for(["(", "[", "{", "new ", "@(\n", "x < (", "x < ", "async <T>(", "{ a: ", "() => "])(
  "Rule 1.5: %j over and over is one mistake",
  (opener) => expect(mistakesIn(kernel(opener.repeat(20_000)))).toHaveLength(1),
);

test("Rule 1.5: a file past the limit on length is refused unread", () => {
  expect(mistakesIn("(".repeat(LIMITS.sourceLength.most + 1))).toEqual(["LIMIT_EXCEEDED"]);
});

test("Rule 1.5: a call tree of 2^40 leaves is not expanded", () => {
  const tree = each(40, (i) => `function f${i + 1}(a: f32) { return f${i}(a) + f${i}(a + 1); }`);
  expect(
    mistakesIn(kernel("x = f40(x);", `function f0(a: f32) { return a * a; } ${tree}`)),
  ).toEqual([]);
});

test.for([
  ["x++", "2147483647, 2147483647, 2147483647", []],
  ["x++; workgroupBarrier(); x *= x", "2147483647, 65536", []],
  ["if (x > 0) x = subgroupAdd(vec4(x)).w", "128, 128", []],
  ["x = subgroupAdd(x)", "128, 129", ["LIMIT_EXCEEDED"]],
] as const)("Rule 1.5, Rule 8.7: %s in a workgroup of [%s]", ([statement, shape, errors]) => {
  const source = kernel(statement).replace("@compute", `@compute([${shape}])`);
  expect(mistakesIn(source).toSorted()).toEqual([...errors, "WORKGROUP_SHAPE"]);
});
