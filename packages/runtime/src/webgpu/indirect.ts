/**
 * Dispatches whose counts only the device knows. WebGPU silently runs nothing for an indirect count
 * past 65,535, and the dispatch block needs the counts too. So one invocation first completes the
 * block and folds the counts into rows, which the kernel unfolds. The host never waits for them.
 */
import { DISPATCH_BLOCK, FOLD_WIDTH, type Extent } from "@lanewise/format";
import type { Arguments, Region } from "../device/backend.ts";
import type { Batch } from "./batch.ts";
import type { Memory } from "./memory.ts";
import type { Launcher } from "./program.ts";
import type { Transfers } from "./transfers.ts";

export type IndirectDispatch = (given: Arguments<Memory>, counts: Region<Memory>) => void;

/** It finds the workgroup's shape where the thread counts belong, and puts the rows after the block. */
const FOLD = /* wgsl */ `
@group(0) @binding(0) var<storage, read_write> block: array<vec4u>;

@compute @workgroup_size(1)
fn fold() {
  let counts = block[${DISPATCH_BLOCK.workgroups / 4}];
  let total = counts.x * counts.y * counts.z;
  block[${DISPATCH_BLOCK.threads / 4}] *= counts;
  block[arrayLength(&block) - 1] = vec4u(min(total, ${FOLD_WIDTH}), (total + ${FOLD_WIDTH - 1}) / ${FOLD_WIDTH}, 1, 0);
}`;

export async function compileIndirect(
  batch: Batch,
  transfers: Transfers,
  launcher: Launcher,
  shape: Extent,
  foldOverride: number,
): Promise<IndirectDispatch> {
  const { device } = batch;
  const { block } = launcher;
  const [fold, folded] = await Promise.all([
    device.createComputePipelineAsync({
      layout: "auto",
      compute: { module: device.createShaderModule({ code: FOLD }) },
    }),
    launcher.createPipeline({ [foldOverride]: 1 }),
  ]);

  const foldGroups = new WeakMap<Region<Memory>, GPUBindGroup>();

  function createFoldGroup(state: Region<Memory>): GPUBindGroup {
    const entries = [{ binding: 0, resource: { buffer: state.memory.buffer } }];
    const group = batch.watch(() =>
      device.createBindGroup({ layout: fold.getBindGroupLayout(0), entries }),
    );
    foldGroups.set(state, group);
    return group;
  }

  return ({ resources, lengths }, counts) => {
    const words = new Uint32Array(block.length + 4);
    launcher.describe({ resources, lengths, threads: shape, workgroups: [0, 0, 0] });
    words.set(block);
    words.fill(0, DISPATCH_BLOCK.firstWorkgroup, DISPATCH_BLOCK.lengths);
    const state = transfers.allocate(words.byteLength, words, true);
    transfers.copy(
      { ...state, offset: 4 * DISPATCH_BLOCK.workgroups, bytes: counts.bytes },
      counts,
    );

    const pass = batch.pass();
    pass.setPipeline((batch.passOwner = fold));
    pass.setBindGroup(0, foldGroups.get(state) ?? createFoldGroup(state));
    pass.dispatchWorkgroups(1);
    launcher
      .prepare(folded, resources, state)
      .dispatchWorkgroupsIndirect(state.memory.buffer, block.byteLength);
    transfers.release(state);
  };
}
