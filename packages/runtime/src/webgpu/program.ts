import { DISPATCH_BLOCK, type WgslCode } from "@lanewise/format";
import type { Job, KernelRequest, Program } from "../device/backend.ts";
import { unsizedArray } from "../values/shape.ts";
import type { Batch } from "./batch.ts";
import { BindGroups, type Slot } from "./bind-group.ts";
import type { Memory } from "./memory.ts";
import { watch } from "./outcome.ts";

export async function compileProgram(
  batch: Batch,
  request: KernelRequest,
  code: WgslCode,
): Promise<Program<Memory>> {
  const { device } = batch;
  const { entry, bindings, overrides } = request;
  const slots = slotsOf(request, code, device.limits.maxDynamicUniformBuffersPerPipelineLayout);
  const [{ groups, layout, module }, outcome] = watch(device, () => {
    const length = Math.max(0, ...slots.map(({ group }) => group + 1));
    const groups = Array.from({ length }, (_, index) => new BindGroups(batch, index, slots));
    const layout = device.createPipelineLayout({
      bindGroupLayouts: groups.map((group) => group.layout),
    });
    return {
      groups,
      layout,
      module: device.createShaderModule({ label: entry.name, code: code.source }),
    };
  });
  const error = await outcome;
  if (error) throw error;
  const pipeline = await device.createComputePipelineAsync({
    label: entry.name,
    layout,
    compute: {
      module,
      entryPoint: code.entryPoint,
      constants: Object.fromEntries(overrides.entries()),
    },
  });

  const unsized = bindings.flatMap((binding, index) => (unsizedArray(binding.layout) ? index : []));
  const block = new Uint32Array(Math.ceil((DISPATCH_BLOCK.lengths + unsized.length) / 4) * 4);
  const ringBytes = bindings.reduce(
    (sum, binding) => sum + (binding.kind === "uniform" ? binding.layout.bytes : 0),
    block.byteLength,
  );
  const most = device.limits.maxComputeWorkgroupsPerDimension;

  function issue({ resources, workgroups }: Job<Memory>, x: number, y: number, z: number): void {
    block[DISPATCH_BLOCK.firstWorkgroup] = x;
    block[DISPATCH_BLOCK.firstWorkgroup + 1] = y;
    block[DISPATCH_BLOCK.firstWorkgroup + 2] = z;
    batch.reserve(ringBytes, slots.length);
    const pass = batch.pass();
    const isSet = batch.passOwner === pipeline;
    if (!isSet) pass.setPipeline((batch.passOwner = pipeline));
    for (const group of groups) group.bind(pass, resources, block, isSet);
    pass.dispatchWorkgroups(
      Math.min(most, workgroups[0] - x),
      Math.min(most, workgroups[1] - y),
      Math.min(most, workgroups[2] - z),
    );
  }

  function dispatch(job: Job<Memory>): void {
    const { threads, workgroups, lengths } = job;
    for (let axis = 0; axis < 3; axis++) {
      block[DISPATCH_BLOCK.threads + axis] = threads[axis]!;
      block[DISPATCH_BLOCK.workgroups + axis] = workgroups[axis]!;
    }
    for (let index = 0; index < unsized.length; index++) {
      block[DISPATCH_BLOCK.lengths + index] = lengths[unsized[index]!]!;
    }
    for (let z = 0; z < workgroups[2]; z += most) {
      for (let y = 0; y < workgroups[1]; y += most) {
        for (let x = 0; x < workgroups[0]; x += most) issue(job, x, y, z);
      }
    }
  }

  return { subgroups: "none", dispatch };
}

function slotsOf(
  { bindings }: KernelRequest,
  { dispatchBlock }: WgslCode,
  dynamicLimit: number,
): Slot[] {
  const uniforms = dispatchBlock ? 1 : 0;
  let dynamicLeft = dynamicLimit - uniforms;
  const slots = bindings.map(({ group, binding, kind, access }, position): Slot => ({
    group,
    binding,
    type: kind === "uniform" ? kind : access === "read" ? "read-only-storage" : kind,
    dynamic: kind === "uniform" && dynamicLeft-- > 0,
    position,
  }));
  if (dispatchBlock)
    slots.push({ ...dispatchBlock, type: "uniform", dynamic: true, position: slots.length });
  return slots;
}
