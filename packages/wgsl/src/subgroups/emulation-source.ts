/**
 * Subgroup operations in the shader language. Every invocation makes each call: it publishes its
 * operand through a transport, and fetches what it needs of its subgroup's.
 */
import { typeName, type BuiltinName, type ScalarType, type VectorType } from "@lanewise/core";

export interface Emulation {
  readonly size: number;
  readonly invocations: number;
  /** How many components travel at once. A wider vector goes one component at a time. */
  readonly planes: number;
}

export type OperandType = ScalarType | VectorType;

/** The last parameters of each operation. An inactive invocation publishes, and reads nothing. */
const CALLER = "is_active: bool, invocation: u32";

/** How values pass between the lanes, as source. */
export interface Transport {
  /** Defines `loop_vote(is_active, invocation)`: whether any of those that loop together is active. */
  readonly shared: string;
  /** Defines `publish_T(value, invocation)`, which gives the slot of lane 0, and `fetch_T(slot)`. */
  readonly typed: (type: OperandType) => string;
}

export function slotCount({ size, invocations }: Omit<Emulation, "planes">): number {
  return Math.ceil(invocations / size) * size;
}

/** The source of all that works on these types. A prelude checks only what is asked of it. */
export function emulationSource(
  emulation: Emulation,
  types: Iterable<OperandType>,
  transport: Transport,
): string {
  const typed = [...types].map((type) =>
    componentsOf(type).length > emulation.planes
      ? splitSource(type)
      : transport.typed(type) + typedSource(type, emulation),
  );
  return [sharedSource(emulation), transport.shared, ...typed].join("\n");
}

function sharedSource(emulation: Emulation): string {
  return `
const SIZE = ${emulation.size};
const INVOCATIONS = ${emulation.invocations};

// Only the last subgroup can be short of lanes.
function lane_count(invocation: u32): u32 {
  return min(INVOCATIONS - (invocation & ~u32(SIZE - 1)), SIZE);
}

export function subgroupAny_bool(condition: bool, ${CALLER}): bool {
  return subgroupOr_u32(u32(condition), is_active, invocation) !== 0;
}

export function subgroupAll_bool(condition: bool, ${CALLER}): bool {
  return subgroupOr_u32(u32(!condition), is_active, invocation) === 0;
}

export function subgroupBallot_bool(condition: bool, ${CALLER}): vec4u {
  const first = publish_u32(u32(condition), invocation);
  let bits = vec4u();
  if (!is_active) return bits;
  for (let lane: u32 = 0; lane < ${laneCount(emulation)}; lane++) bits[lane / 32] |= fetch_u32(first + lane) << lane;
  return bits;
}

export function elect(${CALLER}): bool {
  return lowest_active(is_active, invocation) === invocation % SIZE;
}

// An active lane finds itself if it finds no other, and lane 0 is active more often than not.
function lowest_active(${CALLER}): u32 {
  const first = publish_u32(u32(is_active), invocation);
  let lane: u32 = 0;
  if (is_active) while (fetch_u32(first + lane) === 0) lane++;
  return lane;
}
`;
}

/** A constant where it can be, so that drivers unroll the loops over lanes. */
function laneCount({ size, invocations }: Emulation): string {
  if (invocations < size) return "INVOCATIONS";
  return invocations % size === 0 ? "SIZE" : "lane_count(invocation)";
}

const REDUCTIONS = {
  subgroupAdd: "result + next",
  subgroupMul: "result * next",
  subgroupMin: "min(result, next)",
  subgroupMax: "max(result, next)",
  subgroupAnd: "result & next",
  subgroupOr: "result | next",
  subgroupXor: "result ^ next",
} satisfies Partial<Record<BuiltinName, string>>;

const SCANS = {
  subgroupExclusiveAdd: { identity: 0, operator: "+", isInclusive: false },
  subgroupInclusiveAdd: { identity: 0, operator: "+", isInclusive: true },
  subgroupExclusiveMul: { identity: 1, operator: "*", isInclusive: false },
  subgroupInclusiveMul: { identity: 1, operator: "*", isInclusive: true },
} satisfies Partial<Record<BuiltinName, object>>;

function typedSource(type: OperandType, emulation: Emulation): string {
  const T = typeName(type);
  const reductions = reductionsOf(type).map(
    ([name, combined]) => `
export function ${name}_${T}(value: ${T}, ${CALLER}): ${T} {
  const first = publish_${T}(value, invocation);
  if (!is_active) return value;
  let result = fetch_${T}(first);
  for (let lane: u32 = 1; lane < ${laneCount(emulation)}; lane++) {
    const next = fetch_${T}(first + lane);
    result = ${combined};
  }
  return result;
}`,
  );

  const scans = Object.entries(SCANS).map(
    ([name, { identity, operator, isInclusive }]) => `
export function ${name}_${T}(value: ${T}, ${CALLER}): ${T} {
  const first = publish_${T}(value, invocation);
  if (!is_active) return value;
  let result = ${T}(${identity});
  for (let lane: u32 = 0; lane < SIZE - 1; lane++) {
    const next = fetch_${T}(first + lane);
    result ${operator}= lane < invocation % SIZE ? next : ${T}(${identity});
  }
  return ${isInclusive ? `result ${operator} value` : "result"};
}`,
  );

  return `
export function subgroupShuffle_${T}(value: ${T}, lane: u32, ${CALLER}): ${T} {
  const first = publish_${T}(value, invocation);
  if (!is_active) return value;
  return fetch_${T}(first + lane % SIZE);
}

export function subgroupBroadcastFirst_${T}(value: ${T}, ${CALLER}): ${T} {
  return subgroupShuffle_${T}(value, lowest_active(is_active, invocation), is_active, invocation);
}
${reductions.join("\n")}
${scans.join("\n")}
`;
}

function splitSource(type: OperandType): string {
  const T = typeName(type);
  const define = (name: string, parameter = "", argument = "") => {
    const parts = componentsOf(type).map(
      (component) => `${name}_${type.scalar}(value${component}, ${argument}is_active, invocation)`,
    );
    return `
export function ${name}_${T}(value: ${T}, ${parameter}${CALLER}): ${T} {
  return ${T}(${parts.join(", ")});
}`;
  };
  return [
    define("subgroupShuffle", "lane: u32, ", "lane, "),
    define("subgroupBroadcastFirst"),
    ...reductionsOf(type).map(([name]) => define(name)),
    ...Object.keys(SCANS).map((name) => define(name)),
  ].join("\n");
}

function reductionsOf({ scalar }: OperandType) {
  return Object.entries(REDUCTIONS).slice(0, scalar === "f32" ? 4 : undefined);
}

export function componentsOf(type: OperandType): readonly string[] {
  return type.kind === "scalar" ? [""] : [".x", ".y", ".z", ".w"].slice(0, type.size);
}
