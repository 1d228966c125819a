import { expect, test } from "vitest";
import { BROKEN, SAXPY, workspace } from "./workspace.ts";

const BINDINGS = '"bindings": { "params": { "scale": 2 }, "xs": [1, 2, 3], "ys": [10, 20, 30] }';
const JOB = `{ "threads": 3, ${BINDINGS} }`;

function run(job: string | Uint8Array, options = "", source = SAXPY) {
  const { lanewise } = workspace({ "a.shade": source, "job.json": job });
  return lanewise(`run a.shade --input job.json ${options}`);
}

test.each(["", "--backend reference"])(
  "the writable bindings are printed as JSON %s",
  (options) => {
    expect(run(JOB, options)).toEqual({
      status: 0,
      stdout: '{\n  "ys": [12, 24, 36]\n}\n',
      stderr: "",
    });
  },
);

test("an option comes before the job file", () => {
  const { stdout } = run(`{ "workgroups": 1, ${BINDINGS} }`, "--threads 2");
  expect(JSON.parse(stdout)).toEqual({ ys: [12, 24, 30] });
});

test.each([
  ["comments and trailing commas", `// Three.\r\n{ "threads": 3, /* all */ ${BINDINGS}, }`],
  ["a byte order mark", `\uFEFF${JOB}`],
  ["UTF-16, as PowerShell writes it", Buffer.from(`\uFEFF${JOB}`, "utf16le")],
])("a job may have %s", (_, job) => {
  expect(JSON.parse(run(job).stdout)).toEqual({ ys: [12, 24, 36] });
});

test("a job on stdin picks an entry and sets overrides, and logs go to stderr", () => {
  const source = `
interface Out { __proto__: f32; flag: bool; place: vec2i; wild: array<f32, 3> }
declare const out: storage<Out, "read_write">;
const GAIN: override<f32> = 1;
@compute export function first() {}
@compute export function second() {
  console.log("gain\\x1b[2J", GAIN);
  out.wild = [-out.wild[0], out.wild[1] * out.wild[1], out.wild[2]];
  out.__proto__ *= GAIN;
}`;
  const input = `{ "entry": "second", "threads": 1, "overrides": { "GAIN": 0.5 }, "bindings":
    { "out": { "__proto__": 3, "flag": true, "place": [-1, 2], "wild": [0, 1e30, 0.25] } } }`;
  const { lanewise } = workspace({ "a.shade": source });
  const { stdout, stderr } = lanewise("run a.shade -i -", { input });
  expect(Object.entries(JSON.parse(stdout).out)).toEqual([
    ["__proto__", 1.5],
    ["flag", true],
    ["place", [-1, 2]],
    ["wild", [-0, "Infinity", 0.25]],
  ]);
  expect(stderr).toBe("a.shade:7: gain\uFFFD[2J 0.5\n");
  expect(lanewise("run a.shade --threads 1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a.shade has several kernels: first, second."),
  });
});

test.each(
  [
    ["", "job.json is empty."],
    ["[]", "job.json must hold one object."],
    ['{\n  "threads": 3\n  "bindings": {} }', "Expected `,` before this.\n --> job.json:3:3"],
    ["{ threads: 3 }", "double quotes"],
    ['{ "threads": 3, "threads": 4 }', '"threads" is given twice.'],
    [JOB.replace("2 }", "1e999 }"), "This number is too large."],
    ["[".repeat(100_000), "This is nested too deeply."],
    [JOB.replace("threads", "thread"), 'job.json has "thread", which is no part of a job.'],
    [`{ ${BINDINGS} }`, 'job.json has neither "threads" nor "workgroups".'],
    ['{ "threads": 1, "workgroups": 1 }', 'has both "threads" and "workgroups"'],
    ['{ "threads": 1, "bindings": [] }', '"bindings" must be an object'],
    ['{ "threads": 1, "entry": "main" }', 'a.shade has no kernel "main".\n  = hint: It has saxpy.'],
    [JOB.replace("3,", '"3",'), 'threads must be one to three whole numbers, not "3".'],
    [JOB.replace('"xs"', '"x"'), 'job.json: There is no binding "x"'],
    [JOB.replace("2 }", '"2" }'), 'job.json: params.scale must be f32, not "2".'],
  ].map(([job, message]) => ({ job: job!, message: message! })),
)("a bad job: $message", ({ job, message }) => {
  const result = run(job);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test("bad source runs nothing", () => {
  const stderr = expect.stringContaining("--> a.shade:9:23");
  expect(run(JOB, "", BROKEN)).toEqual({ status: 1, stdout: "", stderr });
});

test("a long result is printed whole", () => {
  const xs = Array.from({ length: 30_001 }, (_, index) => index / 4);
  const job = { threads: xs.length, bindings: { params: { scale: 1 }, xs, ys: xs.length } };
  expect(JSON.parse(run(JSON.stringify(job)).stdout)).toEqual({ ys: xs });
});
