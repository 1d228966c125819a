import { expect, test } from "vitest";
import { SAXPY, workspace } from "./workspace.ts";

const XS = Array.from({ length: 128 }, (_, index) => Math.sin(index));

function verify(body: string, { options = "", decorator = "" } = {}) {
  const source = `
declare const xs: storage<array<f32>>;
declare const ys: storage<array<f32>, "read_write">;
let partial: workgroup<array<f32, 32>>;
${decorator} @compute([128])
export function main(
  @builtin("local_invocation_index") i: u32,
  @builtin("subgroup_id") subgroup: u32,
  @builtin("subgroup_size") size: u32,
) {
  ${body}
}`;
  const job = JSON.stringify({ workgroups: 1, bindings: { xs: XS, ys: 128 } });
  const { lanewise } = workspace({ "a.shade": source, "job.json": job });
  return lanewise(`verify a.shade --input job.json ${options}`);
}

const TOTAL = `
  const sum = subgroupAdd(xs[i]);
  if (subgroupElect()) partial[subgroup] = sum;
  workgroupBarrier();
  if (i === 0) for (const part of partial) ys[0] += part;`;

const ASSUMES_32 = "const sum = subgroupAdd(xs[i]); if (i % 32 === 0) ys[i / 32] = sum;";

test("a finding has a code frame", () => {
  const job = '{ "threads": 4, "bindings": { "params": { "scale": 2 }, "xs": 3, "ys": 4 } }';
  const { lanewise } = workspace({ "a.shade": SAXPY, "job.json": job });
  const { status, stderr } = lanewise("verify a.shade --input job.json");
  expect(stderr).toMatch(
    /^error\[out-of-range\]: .*\n --> a.shade:9:31\n.*\n9 \| .*\n +\| {31}\^{9}\n/,
  );
  expect(status).toBe(1);
  expect(lanewise("verify a.shade --input job.json --threads 3")).toEqual({
    status: 0,
    stdout: "",
    stderr: "No problems in saxpy.\n",
  });
});

test("Rule 10.3: a sum that is right at every size passes, though its rounding changes", () => {
  expect(verify(TOTAL)).toMatchObject({ status: 0, stderr: expect.stringContaining("4 to 128") });
  expect(verify(TOTAL, { options: "--tolerance 0" }).status).toBe(1);
  expect(verify(TOTAL, { options: "--tolerance 0 --absolute-tolerance 1e-4" }).status).toBe(0);
});

test("Rule 10.3: assuming 32 lanes is caught, with the sizes at which the output changes", () => {
  const { status, stderr } = verify(ASSUMES_32);
  expect(stderr).toContain("error: `ys` changes at subgroup sizes 4, 8, 16, 64, 128");
  expect(stderr).toMatch(/size 4: +ys\[0\] is /);
  expect(status).toBe(1);
});

test("Rule 10.3: assuming that the lane is the local index is caught", () => {
  const { status, stdout } = verify("ys[i] = subgroupShuffle(xs[i], i % size);", {
    options: "--json",
  });
  const { runs, differences } = JSON.parse(stdout);
  expect(runs).toHaveLength(12);
  expect(differences).toMatchObject(
    [4, 8, 16, 32, 64, 128].map((subgroupSize) => ({
      binding: "ys",
      subgroupSize,
      lanes: "shuffled",
    })),
  );
  expect(status).toBe(1);
});

test("a finding says at which sizes it happens, and logs are printed once", () => {
  const { stderr } = verify('ys[i] = subgroupShuffle(1.0, 15); if (i === 0) console.log("once");');
  expect(stderr).toMatch(/error\[inactive-lane\][^]*This happens at subgroup sizes 4, 8\./);
  expect(stderr.match(/: once$/gm)).toHaveLength(1);
});

test("Rule 10.4: under @subgroupSize(32), assuming 32 lanes is right", () => {
  expect(verify(ASSUMES_32, { decorator: "@subgroupSize(32)" })).toMatchObject({
    status: 0,
    stderr: "No problems in main, at its subgroup size of 32.\n",
  });
});
