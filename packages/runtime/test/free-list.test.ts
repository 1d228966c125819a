import fc from "fast-check";
import { expect, test } from "vitest";
import { FreeList } from "../src/cpu/free-list.ts";

const END = 2 ** 32;
const action = fc.record({
  frees: fc.boolean(),
  pick: fc.nat(),
  bytes: fc.integer({ min: 1, max: 2 ** 30 }),
});

test("stretches never overlap, and all join again once given back", () => {
  fc.assert(
    fc.property(fc.array(action, { maxLength: 200, size: "max" }), (actions) => {
      const list = new FreeList(0, END);
      const held: { start: number; bytes: number }[] = [];
      for (const { frees, pick, bytes } of actions) {
        const [freed] = frees ? held.splice(pick % (held.length || 1), 1) : [];
        const start = freed ? void list.give(freed.start, freed.bytes) : list.take(bytes);
        if (start === undefined) continue;
        expect(start + bytes).toBeLessThanOrEqual(END);
        expect(
          held.filter((other) => start < other.start + other.bytes && other.start < start + bytes),
        ).toEqual([]);
        held.push({ start, bytes });
      }
      for (const { start, bytes } of held) list.give(start, bytes);
      expect(list.take(END)).toBe(0);
    }),
    { seed: 1 },
  );
});

test("a gap is used again before anything above it", () => {
  const list = new FreeList(64, 1024);
  expect([list.take(64), list.take(128), list.take(64)]).toEqual([64, 128, 256]);
  list.give(128, 128);
  expect([list.take(192), list.take(128), list.take(1024)]).toEqual([320, 128, undefined]);
});
