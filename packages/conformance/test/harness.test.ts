import { describe, expect, test } from "vitest";
import { differences, parseSample } from "../src/index.ts";

describe("reading a sample", () => {
  test("runs share the header's other keys", () => {
    const source = "/* Rule 4.10: a title\nthreads: 2\nruns: [{ expect: { out: [1] } }]\n*/";
    expect(parseSample(source)).toEqual({
      title: "Rule 4.10: a title",
      diagnostics: [],
      runs: [{ threads: 2, expect: { out: [1] } }],
    });
  });

  test("answers at the ends of lines make a run of one thread", () => {
    const source = "/* Rule 1.1: a title */\nout[0] = a; // => 0x10\nout[1] = b; // => [1, 2]";
    expect(parseSample(source).runs).toEqual([
      { threads: 1, bindings: { out: 2 }, expect: { out: [16, [1, 2]] } },
    ]);
  });

  test("a diagnostic is expected on the line that names it", () => {
    const source = "/* Rule 1.1: a title */\na; // error\nb; // warning TS8026: a limit";
    expect(parseSample(source).diagnostics).toEqual([
      { line: 2, severity: "error", code: undefined, mentions: "" },
      { line: 3, severity: "warning", code: "TS8026", mentions: "a limit" },
    ]);
  });

  test.each([
    ["/* no rule */", "Rule 5.1"],
    ["/* Rule 1.1: checks nothing */", "a size and an outcome"],
    ["/* Rule 1.1: has no size\nexpect: { out: [1] }\n*/", "a size and an outcome"],
    ["/* Rule 1.1: misspelt\nthreads: 1\nexpects: { out: [1] }\n*/", '"expects" is not a key'],
    ["/* Rule 1.1: skips an element */\nout[1] = 2; // => 2", "the next element"],
  ])("%j is refused", (source, message) => {
    expect(() => parseSample(source)).toThrow(message);
  });
});

describe("comparing with an answer", () => {
  test("names each place that differs", () => {
    const actual = { out: new Float32Array([1, 2, Number.NaN]), list: [{ on: 1 }], short: [] };
    const answer = { out: [[1, 3, 0]], list: [{ on: true }], short: [0], missing: 0 };
    expect([...differences(actual, answer)]).toEqual([
      "out[1] is 2, not 3",
      "out[2] is NaN, not 0",
      "list[0].on is 1, not true",
      "short has 0 elements, not 1",
      "missing is undefined, not 0",
    ]);
  });

  test("a tolerance is relative above 1 and absolute below", () => {
    expect([...differences([1005, 0.009, 1020], [1000, 0, 1000], 0.01)]).toEqual([
      "[2] is 1020, not 1000",
    ]);
  });
});
