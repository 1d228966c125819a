import { describe, expect, test } from "vitest";
import {
  arrayType,
  atomicType,
  bool,
  build,
  f32,
  i32,
  matrixType,
  printProgram,
  u32,
  validate,
  vectorType,
  voidType,
  type ir,
  type Type,
  type Value,
} from "../src/index.ts";

const span = { file: { fileName: "test.shade", text: "" }, start: 0, end: 0 };
const vec3f = vectorType("f32", 3);

const constant = (type: Type, value: Value) => build.constant(type, value, span);
const zero = (type: Type) => build.zero(type, span);
const local = (space: ir.LocalVariable["space"], name: string, type: Type = u32) => ({
  space,
  name,
  type,
  span,
});
const jump = (kind: "break" | "continue", label: ir.Label): ir.Jump => ({ kind, label, span });
const evaluate = (value: ir.Evaluate["value"]): ir.Evaluate => ({ kind: "evaluate", value, span });
const hold = (value: ir.Expression) => build.declare(local("let", "held", value.type), value);

function define(
  name: string,
  parameters: ir.LocalVariable[],
  result: Type,
  body: ir.Block,
): ir.FunctionDefinition {
  return { symbol: { name }, parameters, result, body, span };
}

function buffer(name: string, binding: number, element: Type): ir.BufferVariable {
  const type = arrayType(element, undefined);
  return { space: "storage", access: "read_write", group: 0, binding, name, type, span };
}

const out = buffer("out", 0, u32);
const counts = buffer("counts", 1, atomicType("u32"));
const one = constant(u32, 1);
const yes = constant(bool, true);
const x = local("var", "x");
const fixed = local("let", "fixed");
const label = { name: "outer" };
const leave: ir.Return = { kind: "return", span };
const giveOne = define("giveOne", [], u32, [{ ...leave, value: one }]);
const swap = define("swap", [local("inout", "a"), local("inout", "b")], voidType, []);

function loop(body: ir.Block, continuing: ir.Block = []): ir.Loop {
  return { kind: "loop", label, body, continuing, span };
}

function program(body: ir.Block, ...helpers: ir.FunctionDefinition[]): ir.Program {
  const prologue = [build.declare(x, one), build.declare(fixed, one)];
  return {
    entry: { name: "main", stage: "compute", workgroupSize: [8, 1, 1], portable: false, span },
    globals: [out, counts],
    functions: [...helpers, define("main", [], voidType, [...prologue, ...body])],
  };
}

const otherX = local("let", "x");
const sound = program(
  [
    build.declare(otherX, build.call(giveOne, [], span)),
    loop(
      [
        build.branch(build.binary("<", build.read(x), one), [jump("continue", label)]),
        build.assign(build.index(build.read(out), build.read(x), "checked"), build.read(otherX)),
      ],
      [build.branch(yes, [jump("break", label)])],
    ),
    hold(build.binary("product", zero(matrixType(3, 2)), constant(vec3f, [1, 2.5, -0]))),
  ],
  giveOne,
);

test("a sound program has no faults", () => {
  expect(validate(sound)).toEqual([]);
});

test("the printed IR tells symbols of one name apart", () => {
  expect(printProgram(sound)).toBe(`compute main [8, 1, 1]
storage out: array<u32> read_write @0.0
storage counts: array<atomic<u32>> read_write @0.1

function giveOne(): u32
  return 1u

function main()
  var x: u32 = 1u
  let fixed: u32 = 1u
  let x#2: u32 = giveOne()
  loop outer
    if x < 1u
      continue outer
    out[x]? = x#2
  continuing
    if true
      break outer
  let held: vec2f = mat3x2f() product vec3f(1f, 2.5f, -0f)`);
});

describe("an ill-typed expression is a fault", () => {
  test.each<[string, ir.Expression]>([
    ["a negative u32", constant(u32, -1)],
    ["an integer -0", constant(i32, -0)],
    ["a float that is not an f32", constant(f32, 0.1)],
    ["an infinity", constant(f32, Infinity)],
    ["a short vector", constant(vec3f, [1, 2])],
    ["mixed integers", build.binary("+", one, zero(i32))],
    ["a scalar that is not splatted", build.binary("*", zero(vec3f), zero(f32))],
    ["a signed shift count", build.binary("<<", zero(i32), zero(i32))],
    ["ordered bools", build.binary("<", yes, yes)],
    ["matrices that do not fit", build.binary("product", zero(matrixType(2, 3)), zero(vec3f))],
    ["a float's complement", build.unary("~", zero(f32))],
    ["a float index", build.index(build.read(out), zero(f32), "checked")],
    ["a missing component", build.swizzle(zero(vec3f), [3])],
    ["too few components", build.construct(vec3f, [zero(f32), zero(f32)], span)],
    ["a conversion of shape", build.convert(vec3f, one)],
    ["the bits of a bool", build.bitcast(u32, yes)],
    ["arms that differ", build.conditional(yes, one, zero(i32))],
    ["the length of a sized array", build.length(build.read(x))],
  ])("%s", (_, node) => {
    expect(validate(program([hold(node)]))).toEqual([expect.stringContaining("not a well-typed")]);
  });
});

describe("a broken invariant is a fault", () => {
  const inner = local("let", "inner");
  const callOne = build.call(giveOne, [], span);
  const swapping = (first: ir.Variable, second: ir.Variable) =>
    program([evaluate(build.call(swap, [build.read(first), build.read(second)], span))], swap);
  const clause = { values: [1], body: [] };

  test.each<[string, ir.Program]>([
    [
      "`inner` is not in scope",
      program([build.branch(yes, [build.declare(inner, one)]), hold(build.read(inner))]),
    ],
    ["not in scope", program([loop([build.declare(inner, one)], [hold(build.read(inner))])])],
    ["declared again", program([build.declare(x, one)])],
    ["cannot change", program([build.assign(build.read(fixed), one)])],
    ["not a place", program([build.assign(one, one)])],
    ["an assigned value is bool", program([build.assign(build.read(x), yes)])],
    ["a condition is u32", program([build.branch(one, [])])],
    ["loads a array<u32>", program([{ kind: "log", parts: [build.read(out)], span }])],
    [
      "loads a atomic<u32>",
      program([{ kind: "log", parts: [build.part(build.read(counts), 0)], span }]),
    ],
    ["has effects", program([build.assign(build.read(x), callOne)], giveOne)],
    ["has effects", program([hold(build.binary("+", callOne, one))], giveOne)],
    ["does not come before", program([hold(callOne)])],
    ["signature", program([hold(build.call(giveOne, [one], span))], giveOne)],
    ["giveOne is never called", program([], giveOne)],
    ["not a whole var", swapping(x, fixed)],
    ["twice in one call", swapping(x, x)],
    ["after a return is unreachable", program([leave, hold(one)])],
    ["after a loop is unreachable", program([loop([]), hold(one)])],
    ["has no target", program([jump("break", label)])],
    ["has no target", program([{ kind: "block", label, body: [jump("continue", label)], span }])],
    ["has no target", program([loop([], [jump("break", label)])])],
    ["leaves a continuing", program([loop([], [leave])])],
    ["without a return", program([hold(callOne)], { ...giveOne, body: [] })],
    [
      "case 1 is listed twice",
      program([{ kind: "switch", selector: one, cases: [clause, clause], otherwise: [], span }]),
    ],
    ["binding 0 is taken", { ...program([]), globals: [out, buffer("twin", 0, u32)] }],
    ["private cannot hold", { ...program([]), globals: [{ ...out, space: "private" }] }],
  ])("%s", (fault, broken) => {
    expect(validate(broken)).toEqual([expect.stringContaining(fault)]);
  });
});
