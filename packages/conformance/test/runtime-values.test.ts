import { runInNewContext } from "node:vm";
import type { Bindings, Device } from "@lanewise/runtime";
import { expect, test } from "vitest";
import { entryOf, expectError, onEachBackend, scaleAndAdd } from "./runtime-devices.ts";

const STRUCTS = `
interface Body { mass: f32; position: vec3; tags: array<u32, 2>; alive: bool }
interface Heap { count: u32; corner: vec4; items: array<i32> }`;

const body = { mass: 2, position: [1, 2, 3], tags: Uint32Array.of(4, 5), alive: true };
const nine = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const padded = [1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0];

/** A type, a way to give it, and how it comes back. */
const FORMS: readonly [type: string, given: unknown, taken: unknown][] = [
  ["f32", 0.1, Math.fround(0.1)],
  ["i32", -(2 ** 31), -(2 ** 31)],
  ["u32", 2 ** 32 - 1, 2 ** 32 - 1],
  ["bool", true, true],
  ["vec2i", Int32Array.of(-1, 2), [-1, 2]],
  ["vec3b", [true, false, 1], [true, false, true]],
  ["mat2", [1, 2, 3, 4], [1, 2, 3, 4]],
  ["mat3", nine, nine],
  ["mat3", Float32Array.from(padded), nine],
  ["array<f32, 3>", [1, 2, 3], Float32Array.of(1, 2, 3)],
  ["array<bool, 2>", [false, true], Uint32Array.of(0, 1)],
  ["array<vec3, 3>", Float32Array.from(nine), Float32Array.from(nine)],
  ["array<vec2u, 2>", [[1, 2], Uint32Array.of(3, 4)], Uint32Array.of(1, 2, 3, 4)],
  ["array<mat3, 2>", [nine, padded], Float32Array.from([...nine, ...nine])],
  ["array<array<i32, 1>, 2>", [[1], [-2]], [Int32Array.of(1), Int32Array.of(-2)]],
  ["[f32, vec2u]", [1, [2, 3]], [1, [2, 3]]],
  ["Body", { alive: true, tags: [4, 5], position: [1, 2, 3], mass: 2 }, body],
  ["array<Body, 2>", [body, body], [body, body]],
];

/** A type, a value that is not one, and what the error says. */
const MISFITS: readonly [type: string, given: unknown, complaint: string][] = [
  ["u32", 1.5, "given must be u32, not 1.5"],
  ["u32", -1, "not -1"],
  ["i32", 2 ** 31, "not 2147483648"],
  ["f32", "1", 'not "1"'],
  ["u32", 1n, "not 1n"],
  ["f32", true, "not true"],
  ["f32", null, "not null"],
  ["f32", Float32Array.of(1), "not Float32Array(1)"],
  ["bool", 2, "must be bool"],
  ["vec3", [1, 2], "given must be vec3f, not Array(2)"],
  ["vec3", [1, , 3], "given[1] is missing"], // oxlint-disable-line no-sparse-arrays
  ["vec2u", [1, 0.5], "given[1] must be u32"],
  ["array<f32>", Float64Array.of(1), "an array or Float32Array, not Float64Array(1)"],
  ["array<u32>", Int32Array.of(1), "Uint32Array, not Int32Array(1)"],
  ["array<bool>", Uint32Array.of(0, 7), "given[1] must be bool"],
  ["array<f32>", [[1], [2]], "given[0] must be f32"],
  ["array<f32>", -1, "must be a length"],
  ["array<f32>", new ArrayBuffer(6), "not 6"],
  ["array<vec3>", new Float32Array(4), "whole elements of vec3f"],
  ["array<f32, 3>", [1, 2], "3 elements of f32"],
  ["array<Body>", new Float32Array(12), "must be an array"],
  ["array<Body>", [body, { ...body, mass: undefined }], "given[1].mass is missing"],
  ["array<Body>", [{ ...body, tags: [1, -1] }], "given[0].tags[1] must be u32"],
  ["Body", { ...body, mas: 1 }, "given.mas is not a field of Body"],
  ["Body", [2, [1, 2, 3], [4, 5], true], "an object for Body"],
  ["Heap", { count: 0, corner: [0, 0, 0, 0] }, "given.items is missing"],
];

async function copy(device: Device, space: string, type: string, given: unknown): Promise<unknown> {
  const entry = entryOf(
    `${STRUCTS}
     declare const given: ${space}<${type}>;
     declare const taken: storage<${type}, "read_write">;`,
    "taken = given;",
  );
  const kernel = await device.kernel(entry);
  return (await kernel.run({ given } as Bindings, { threads: 1 }))["taken"];
}

function touching(type: string, access: string): ReturnType<typeof entryOf> {
  return entryOf(`${STRUCTS}\ndeclare const given: storage<${type}, "read_write">;`, access);
}

onEachBackend((device) => {
  test.each(FORMS)(
    "Rule 3.8: %s passes through a uniform and through storage",
    async (type, given, taken) => {
      expect(await copy(device(), "uniform", type, given)).toEqual(taken);
      expect(await copy(device(), "storage", type, given)).toEqual(taken);
    },
  );

  test.each(MISFITS)("%s refuses %o", async (type, given, complaint) => {
    const place =
      type === "Heap" ? "given.count" : /^array<\w+>$/.test(type) ? "given[i]" : "given";
    const kernel = await device().kernel(touching(type, `${place} = ${place};`));
    await expectError(
      () => kernel.dispatch({ given } as Bindings, { threads: 1 }),
      "invalid-value",
      complaint,
    );
  });

  test("a struct's unsized array takes elements or a length", async () => {
    const entry = touching("Heap", "given.count = given.items.length; given.items[i] -= 1;");
    const kernel = await device().kernel(entry);
    const corner = [1, 2, 3, 4];
    const run = async (given: Bindings[string]) =>
      (await kernel.run({ given }, { threads: 9 }))["given"];
    expect(await run({ count: 0, corner, items: [5, 6] })).toEqual({
      count: 2,
      corner,
      items: Int32Array.of(4, 5),
    });
    expect(await run({ count: 9, corner, items: 1 })).toEqual({
      count: 1,
      corner,
      items: Int32Array.of(-1),
    });
    expect(await run(0)).toEqual({ count: 0, corner: [0, 0, 0, 0], items: new Int32Array() });
  });

  test("host inputs are not changed, whichever realm or part of a buffer they are in", async () => {
    const kernel = await device().kernel(scaleAndAdd());
    const xs = runInNewContext("Uint32Array.of(9, 1, 2, 9).subarray(1, 3)") as Uint32Array;
    const ys = Uint32Array.of(10, 20);
    const results = await kernel.run({ scale: 3, xs, ys: ys.buffer }, { threads: 2 });
    expect(results).toEqual({ ys: Uint32Array.of(13, 26) });
    expect(ys).toEqual(Uint32Array.of(10, 20));
  });

  test("an instance of a class serves as a struct, getters included", async () => {
    class Particle {
      position = [1, 2, 3];
      tags = [4, 5];
      alive = true;
      get mass(): number {
        return 2;
      }
    }
    expect(await copy(device(), "uniform", "Body", new Particle())).toEqual(body);
  });

  test("Rule 1.4: names that every object has are ordinary names", async () => {
    const entry = entryOf(
      `interface Odd { __proto__: u32; toString: u32 }
       declare const __proto__: storage<Odd, "read_write">;
       declare const constructor: storage<u32, "read_write">;`,
      "__proto__.__proto__ += 1; constructor += __proto__.toString;",
    );
    const kernel = await device().kernel(entry);
    const results = await kernel.run(JSON.parse('{"__proto__":{"__proto__":1,"toString":7}}'), {
      threads: 1,
    });
    expect(JSON.stringify(results)).toBe(
      '{"__proto__":{"__proto__":2,"toString":7},"constructor":7}',
    );
  });

  test("a missing or unknown binding is an error, and an unused one is ignored", async () => {
    const entry = entryOf(
      `declare const spare: storage<array<f32>>;
       declare const step: uniform<u32>;
       declare const out: storage<array<u32>, "read_write">;`,
      "out[i] = step;",
    );
    const kernel = await device().kernel(entry);
    const run = (bindings: Bindings) => kernel.run(bindings, { threads: 1 });
    expect(await run({ spare: [1], step: 2, out: 1 })).toEqual({ out: Uint32Array.of(2) });
    await expectError(() => run({ out: 1 }), "invalid-binding", "step is missing");
    await expectError(() => run({ step: 2 }), "invalid-binding", "out is missing");
    await expectError(() => run({ step: 2, out: 1, stepp: 1 }), "invalid-binding", '"stepp"');
  });
});
