import { readFileSync } from "node:fs";
import { decode, encode } from "fast-png";
import { expect, test } from "vitest";
import { SAXPY, workspace } from "./workspace.ts";

const SOURCE = `declare const blue: uniform<f32>;
declare const photo: texture_2d<f32>;
declare const smooth: sampler;

@fragment
export function ramp(@builtin("position") p: vec4): vec4 {
  if (p.x > 2 && p.y > 1) discard;
  return vec4(floor(p.xy) * 0.2, blue, 1);
}

@fragment
export function middle(): vec4 {
  return textureSample(photo, smooth, vec2(0.5));
}

@fragment
export function tinted(tint: vec4): vec4 {
  return tint;
}

@fragment
export function numbered(): u32 {
  return 1;
}
`;

function pictureAt(file: string) {
  const { width, height, data } = decode(readFileSync(file));
  return { width, height, data: [...data] };
}

test("a fragment entry becomes a PNG, top row first, and clear where it discards", () => {
  const { lanewise, at } = workspace({ "a.shade": SOURCE });
  const input = '{ "entry": "ramp", "bindings": { "blue": 1 } }';
  const outcome = lanewise("render a.shade -o out/a.png --size 3x2 --input -", { input });
  expect(outcome).toEqual({ status: 0, stdout: "", stderr: "" });
  const top = [0, 51, 102].flatMap((red) => [red, 0, 255, 255]);
  const bottom = [0, 51].flatMap((red) => [red, 51, 255, 255]);
  const data = [...top, ...bottom, 0, 0, 0, 0];
  expect(pictureAt(at("out/a.png"))).toEqual({ width: 3, height: 2, data });
});

test.each([
  ["grey", { channels: 1, data: Uint8Array.of(10, 30) }, [20, 20, 20, 255]],
  ["grey and alpha", { channels: 2, data: Uint8Array.of(10, 0, 30, 8) }, [20, 20, 20, 4]],
  ["colour", { channels: 3, data: Uint8Array.of(0, 2, 4, 10, 20, 30) }, [5, 11, 17, 255]],
  [
    "a palette",
    {
      channels: 1,
      data: Uint8Array.of(1, 1),
      palette: [
        [0, 0, 0],
        [7, 8, 9],
      ],
    },
    [7, 8, 9, 255],
  ],
])("a texture is a PNG file beside the job: %s", (_, png, data) => {
  const bindings = { photo: "photo.png", smooth: { magFilter: "linear" } };
  const { lanewise, at } = workspace({
    "a.shade": SOURCE,
    "jobs/job.json": JSON.stringify({ bindings }),
    "jobs/photo.png": encode({ width: 2, height: 1, ...png }),
  });
  const { stdout } = lanewise(
    "render a.shade -o a.png --size 1x1 --entry middle -i jobs/job.json --json",
  );
  expect(JSON.parse(stdout)).toEqual({ diagnostics: [], files: ["a.png"] });
  expect(pictureAt(at("a.png")).data).toEqual(data);
});

test.each([
  ["a.shade", 2, "several fragment entries: ramp, middle, tinted, numbered"],
  ["kernel.shade", 1, "has no fragment entry"],
  ["a.shade --entry ramp", 1, "blue"],
  ["a.shade --entry tinted", 1, "takes tint from a @vertex entry"],
  ["a.shade --entry numbered", 1, "must return one vec4"],
  ["a.shade --entry middle -i job.json", 1, "Cannot read a.shade as a PNG"],
  ["a.shade --entry ramp --size 0x4", 2, "as in 640x480"],
  ["a.shade --entry ramp --size 99999x1", 2, "--size may be at most"],
  ["a.shade --entry ramp -o a.shade", 2, "must be a .png file"],
])("render %s fails, and leaves the old picture", (line, status, words) => {
  const { lanewise, read } = workspace({
    "a.shade": SOURCE,
    "kernel.shade": SAXPY,
    "job.json": '{ "bindings": { "photo": "a.shade" } }',
    "a.png": "old",
  });
  const outcome = lanewise(`render -o a.png ${line}`);
  expect(outcome).toMatchObject({ status, stderr: expect.stringContaining(words) });
  expect(read("a.png")).toBe("old");
});
