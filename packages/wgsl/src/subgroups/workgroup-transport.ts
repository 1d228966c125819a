/**
 * In a kernel, values travel through workgroup memory, with one barrier for each call.
 *
 * Calls use the two halves of the memory in turn. So no second barrier has to keep the next call
 * from overwriting what is still being read: the one after that comes behind a barrier already.
 */
import { typeName } from "@lanewise/core";
import {
  componentsOf,
  slotCount,
  type Emulation,
  type OperandType,
  type Transport,
} from "./emulation-source.ts";

export function throughWorkgroupMemory(emulation: Emulation): Transport {
  return { shared: sharedSource(emulation), typed: typedSource };
}

function sharedSource(emulation: Emulation): string {
  return `
const SLOTS = ${slotCount(emulation)};

let exchange: workgroup<array<array<u32, ${2 * slotCount(emulation)}>, ${emulation.planes}>>;
let exchange_half: u32;

// The slot of lane 0, in the half that this call uses.
function begin_exchange(invocation: u32): u32 {
  exchange_half = SLOTS - exchange_half;
  return exchange_half + (invocation & ~u32(SIZE - 1));
}

let still_looping: workgroup<atomic<u32>>;
let any_looping: workgroup<bool>;
let is_counted: bool;

// The count is kept from call to call, so it never has to be reset. Not every browser takes an
// atomic in workgroupUniformLoad, so one invocation copies the answer.
export function loop_vote(is_active: bool, invocation: u32): bool {
  if (is_active !== is_counted) atomicAdd(still_looping, is_active ? 1 : 0xffffffff);
  is_counted = is_active;
  workgroupBarrier();
  if (invocation === 0) any_looping = atomicLoad(still_looping) !== 0;
  return workgroupUniformLoad(any_looping);
}
`;
}

function typedSource(type: OperandType): string {
  const T = typeName(type);
  const components = componentsOf(type);
  const stores = components.map(
    (component, plane) => `exchange[${plane}][slot] = bitcast<u32>(value${component});`,
  );
  const loads = components.map((_, plane) => `bitcast<${type.scalar}>(exchange[${plane}][slot])`);

  return `
function publish_${T}(value: ${T}, invocation: u32): u32 {
  const first = begin_exchange(invocation);
  const slot = first + invocation % SIZE;
  ${stores.join("\n  ")}
  workgroupBarrier();
  return first;
}

function fetch_${T}(slot: u32): ${T} {
  return ${T}(${loads.join(", ")});
}
`;
}
