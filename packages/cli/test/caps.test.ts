import { describe, expect, test } from "vitest";
import { BROKEN, workspace } from "./workspace.ts";

const KERNELS = `declare const out: storage<array<u32>, "read_write">;
const BIAS: override<u32> = 0;

@compute
export function sum() { out[0] = subgroupAdd(out[1]) + BIAS; }

@subgroupSize(32)
@compute
export function warp() { out[0] = quadSwapX(out[1]); }

@compute
export function plain() { out[0] = 1; }
`;

function vulkanReport(deviceName: string, subgroupProperties: object, sizes = {}): string {
  const apiVersion = (1 << 22) | (3 << 12);
  const properties = { deviceName, apiVersion, subgroupProperties };
  return JSON.stringify({ properties, core13: { properties: sizes } });
}

const full = { subgroupSize: 64, supportedStages: 0x3f, supportedOperations: 0xff };
const FILES = {
  "kernels.shade": KERNELS,
  "reports/a.json": vulkanReport("Desktop", full, { minSubgroupSize: 32, maxSubgroupSize: 64 }),
  "reports/b.json": vulkanReport("Phone", {
    subgroupSize: 16,
    supportedStages: 0x20,
    supportedOperations: 0x3f,
  }),
  "reports/c.json": vulkanReport("Silent", {}),
  // As PowerShell writes it: UTF-16, with a byte order mark.
  "reports/d.json": Buffer.from(
    `\ufeff${JSON.stringify({
      Adapters: [
        {
          DXGI_ADAPTER_DESC3: { Description: "Old" },
          D3D12_FEATURE_DATA_D3D12_OPTIONS1: { WaveOps: false },
        },
      ],
    })}`,
    "utf16le",
  ),
};

describe("caps, of reports", () => {
  test("prints a row for each device, saying how each entry would run, and a summary", () => {
    const { status, stdout } = workspace(FILES).lanewise("caps reports --for kernels.shade");
    expect(status).toBe(0);
    expect(stdout).toMatchInlineSnapshot(`
      "Device   API     Sizes  Stages   Operations    sum       warp                      plain
      Desktop  Vulkan  32-64  all      all           native    native with size control  uses no subgroups
      Phone    Vulkan  16     compute  all but QUAD  native *  emulated                  uses no subgroups
      Silent   Vulkan  ?      ?        not reported  unknown   unknown                   uses no subgroups
      Old      D3D12   -      -        none          emulated  emulated                  uses no subgroups

      * Its driver has what the entry needs, but WebGPU offers subgroups only where every operation
        works in fragment and compute code, at sizes 4 to 128. Through WebGPU, the entry is emulated.

      4 devices, 3 with a report that says what works:
        any subgroup operation  2   67%
        all that WebGPU needs   1   33%
        in vertex code          1   33%
        in fragment code        1   33%
        in compute code         2   67%
        BASIC                   2   67%
        VOTE                    2   67%
        BALLOT                  2   67%
        ARITHMETIC              2   67%
        QUAD                    1   33%
        SHUFFLE                 2   67%
        SHUFFLE_RELATIVE        2   67%
        size 16                 1   33%
        size 32                 1   33%
        size 64                 1   33%
        all that sum needs      2   67%
        all that warp needs     1   33%
      "
    `);
  });

  test("--json gives the properties, with null where a report does not say", () => {
    const line = "caps reports/b.json reports/c.json --for kernels.shade --json";
    const { devices, summary } = JSON.parse(workspace(FILES).lanewise(line).stdout);
    expect(devices).toMatchObject([
      {
        name: "Phone",
        api: "vulkan",
        properties: { supportedStages: 0x4, supportedOperations: 0x6f },
        entries: { sum: "native", warp: "emulated", plain: "none" },
      },
      { name: "Silent", properties: null, entries: { sum: "unknown", plain: "none" } },
    ]);
    expect(summary).toMatchObject({ devices: 2, known: 1, native: { sum: 1, warp: 0 } });
  });

  test("names every file that is no report, and prints no table", () => {
    const folder = workspace({ ...FILES, "x.json": "{}", "y.txt": "VULKANINFO" });
    const { status, stdout, stderr } = folder.lanewise("caps x.json reports y.txt");
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toMatch(/x\.json: This is not a device report.*\n.*y\.txt: This is not JSON/);
  });

  test("a device's name cannot control the terminal", () => {
    const folder = workspace({ "a.json": vulkanReport("A\u001b[2J\nB", full) });
    const { stdout } = folder.lanewise("caps a.json");
    expect(stdout).not.toContain("\u001b");
    expect(stdout.trimEnd().split("\n")).toHaveLength(2);
  });

  test("a --for file with errors, or with no entry, is a fault in the input", () => {
    const folder = workspace({ ...FILES, "broken.shade": BROKEN, "empty.shade": "" });
    expect(folder.lanewise("caps reports --for broken.shade")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("broken.shade:9"),
    });
    expect(folder.lanewise("caps reports --for empty.shade").stderr).toContain("has no entry");
  });
});

test("caps, of this machine, really makes the kernels", () => {
  const { status, stdout } = workspace(FILES).lanewise("caps --for kernels.shade --json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout).devices.at(-1)).toMatchObject({
    api: "cpu",
    properties: { supportedOperations: 0x7f },
    entries: { sum: "native", warp: "native", plain: "none" },
  });
});
