import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../../src/index.ts";
import { ourOutline, theirOutline } from "./outline.ts";
import { shadeFiles } from "./shade-files.ts";

function expectAsTypeScript(text: string): void {
  const theirs = theirOutline(text);
  expect(theirs.mistakes, text).toEqual([]);
  expect(ourOutline(text), text).toEqual(theirs);
}

test.each([
  // Semicolons left out
  "a\n++b",
  "a\n(b)\n[c]\n.d",
  "a++\nb--\n!c",
  "function f() { return\n1 }",
  "function f() { return /*\n*/ 1; return /* */ 2 }",
  "x: for (;;) { break\nx; continue x }",
  "do a(); while (b) c()",
  "if (a) b\nelse c",
  "let a: T\n[b] = c",
  "type\nA = b",
  "a\nas\nb",
  "a\u2028b\rc",
  // Type arguments and comparisons
  "f<T>(x); a < b; a < b > c; a < b || c > (d)",
  "f(a < b, c > d); f(a<b, c>(d))",
  "a < (b + 1) > (c); a < b >> (c); a < b >= (c)",
  "array<vec3<f32>, 4>(); f<[a, b], { x: T }, (x: T) => T, typeof y, T[]>()",
  "let a: array<array<vec2<u32>>>= b; let c: T<U>=d",
  "a >>= b >>> c >= d > e >> f; a >>>= 1; a>=-1",
  "new A; new A<T>; new a.B<T>(c).d(e); new new A()()",
  // Arrow functions
  "x => y => x; () => {}; (a, b: T = 1): U => a; ({ a }, [b]) => ({ a })",
  "a ? (b) : c; a ? (b, c) : (d); a ? (b): T => c : d; a ? b => c : d => e",
  "switch (a) { case (b): c; default: case 1: }",
  "<T>(a: T) => a; <T,>(a: T) => a; <const N extends number = 4>() => N",
  "f(function (a: T): T { return a }, function named() {})",
  "async(a); async => async; let async = 1",
  // Operators
  "a ** b ** c * d; (-a) ** -b; ++a ** 2; - - a; +-~!a",
  "a = b += c ? d : e ||= f; a &&= b; a **= b; a /= b / c; a === b !== c",
  "a!.b![c]! + d!; a as T as U > b; a + b as T; [1] as const; a satisfies T",
  "a ?.5 : 1; (a, b), c; [a, , b, ...c,] = d; ({ a, b: c.d, ...e } = f)",
  // Literals and names
  "[0, 1., .5, 1e3, 1E-3, 1.e+2, 1_000.0_1, 0xFf, 0Xe+1, 0b1_0, 0o17, 0.0, 1..a, 1e400]",
  String.raw`f("a\n\x41\u0042\u{1F600}\0\'\q", 'b"\
c')`,
  "f(`a${b}c${{ d: `${e}` }.d}\\${`, ``)",
  String.raw`let π = 1, 名前, 𐐀, $, _, a‌b, \u0061b, c\u{62}, é1`,
  "let type, of, get, set, declare, from, as, readonly, namespace, any, __proto__; type = of",
  "a.if.class.new; ({ if: 1, get: 2, set, async: 3 }); for (const of of of) {}",
  "\uFEFFa;\r\n\tb\u00a0=\u3000c // d",
  "#!/usr/bin/env lanewise\n'use gpu'\n\"two\"; a",
  // Declarations
  "@a @b() @c([1, 2], 'd') export function f(@e g: T, @h(1) { i, j: [k, , ...l] }: U = m,) {}",
  "export @a function f<T, N extends number>(): void {};",
  "@group(0) @binding(1) declare const a: storage<T[], 'read_write'>; export declare const b: U",
  "let a!: T, { b, ...c } = d; for (let i = 0, j; ; i++, j--); for (a = 0; ; ) {}",
  "class A<T> implements B, C<T> { ; @a private static readonly b: T = 1; #c; d!: T\n e = 1\n }",
  "class A { constructor(public a: T, private readonly b = 1) {} get c() {} set c(d) {} static e<T>() {} }",
  "class A { get; set = 1; static; static static() {} get() {} readonly: T; delete() { this.#c } }",
  "interface A<T = U> extends B, C { a: T, readonly c: U; d: V\n get: T }",
  "type A = | B | C[][] | readonly [a: D, E] | (F) | ((a: T) => void) | a.B<1, 'c'>",
  "enum A { B, C = 1 << 2, } export const enum D {}",
  "import { a, b as c, type D, type as, type } from 'e'; import * as f from 'g'; import type { H } from 'i'",
  "export { a, b as c }; export type { D } from 'e'; export * from 'f'",
])("Rule 1.1: reads %j as TypeScript does", expectAsTypeScript);

test("Rule 1.1: reads every .shade file in the repository as TypeScript does", () => {
  const readable = shadeFiles.filter(({ text }) => ourOutline(text).mistakes.length === 0);
  // The rest are samples of mistakes.
  expect(readable.length).toBeGreaterThan(shadeFiles.length * 0.9);
  for (const { text } of readable) {
    // TypeScript takes no decorators on the fields of interfaces or the parameters of arrows.
    expectAsTypeScript(text.replaceAll(/@(?:inout|(?:builtin|location|interpolate)\(.*?\))/g, ""));
  }
});

test("Rule 4.1: a number is a float if it has a point or an exponent", () => {
  const isFloat = (text: string) => {
    const [item] = parse({ fileName: "a.shade", text }).module.items;
    return item?.kind === "expression" && item.expression.kind === "number"
      ? item.expression.isFloat
      : undefined;
  };
  expect(["1.", ".5", "1e3", "1_0E-1"].map(isFloat)).toEqual([true, true, true, true]);
  expect(["1", "1_000", "0xe", "0x1E3", "0b1"].map(isFloat)).not.toContain(true);
});

const WORDS = [
  ..."a b T 1 a b T 1 ( ) ( ) [ ] { } < > < > , , ; ? : . ;a= => ! a++ ++a - * ** >> >= && | new".split(
    " ",
  ),
  ..."f<T>( (a) [b] {a} if(a) else let const return x: ... `${ }` \n \n".split(" "),
];

test("Rule 1.1: whatever run of tokens it accepts, TypeScript reads in the same way", () => {
  const runs = fc.array(fc.constantFrom(...WORDS), { minLength: 2, maxLength: 9 });
  const accepted = fc
    .sample(runs, { seed: 1, numRuns: 60_000 })
    .map((words) => words.join(" "))
    .filter((text) => ourOutline(text).mistakes.length === 0);
  expect(accepted.length).toBeGreaterThan(1000);
  for (const text of accepted) expectAsTypeScript(text);
});

const BINARY = "+ - * / % ** << >> >>> < <= > >= == !== & | ^ && ||".split(" ");

const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const part = tie("expression");
  const gap = fc.constantFrom("", " ", "\n", " /* */ ");
  const joined = (...parts: (string | fc.Arbitrary<string>)[]) =>
    fc
      .tuple(...parts.map((each) => (typeof each === "string" ? fc.constant(each) : each)))
      .map((texts) => texts.join(""));
  return {
    expression: fc.oneof(
      { maxDepth: 5, depthSize: "large" },
      fc.constantFrom("a", "b.c", "(d)", "2", "0.5", "i++", "(-e)", "(~f)"),
      joined(part, gap, fc.constantFrom(...BINARY), " ", gap, part),
      joined(part, " < ", part, fc.constantFrom(" > ", ", g > ", " >> "), part),
      joined(part, gap, "? ", part, gap, ":", gap, part),
      joined("(", part, ")"),
      joined(fc.constantFrom("f(", "f<T>(", "new A<B<C>>("), part, ",", gap, part, ")"),
      joined("xs[", part, "]", gap, ".y"),
      joined("(", fc.constantFrom("x => ", "(x): T => ", "x = ", "x >>= "), part, ")"),
    ),
  };
});

test("Rule 1.1: reads random expressions as TypeScript does", () => {
  const valid = fc
    .sample(expression, { seed: 2, numRuns: 1500 })
    .filter((text) => theirOutline(text).mistakes.length === 0)
    // `a < b >` at the end of a line is an instantiation, which is refused.
    .filter((text) => !/>\s*\n/.test(text));
  expect(valid.length).toBeGreaterThan(1000);
  for (const text of valid) expectAsTypeScript(text);
});
