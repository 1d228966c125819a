/** Subgroup functions on the four lanes of a fragment. Each takes and gives a value for every lane. */
import {
  bool,
  build,
  builtins,
  definePrelude,
  sourceLane,
  withIdentity,
  type ir,
  type Lockstep,
} from "@lanewise/core";
import { isSharedFetch } from "./fetches.ts";

/** Leaves only the built-ins of {@link collectivesPrelude}, with one lane's share of its operands. */
export function lockstepOn(lane: ir.Expression): Lockstep {
  return {
    isCollective: ({ name }) => builtins[name].effect === "subgroup",
    vote: (flag) => build.builtin("subgroupAny", bool, [flag], flag.span),
    lower(call, active) {
      if (isSharedFetch(call)) return call;
      if (call.name === "subgroupElect" || call.name === "subgroupBroadcastFirst") {
        const mask = active ?? build.constant(bool, true, call.span);
        return { ...call, operands: [...call.operands, mask] };
      }
      const source = sourceLane(call, () => lane);
      if (!source) return withIdentity(call, active);
      return { ...call, name: "subgroupShuffle", operands: [call.operands[0]!, source] };
    },
  };
}

function reduction(name: string, combined: string): string {
  return `
export function subgroup${name}<T>(x: array<T, 4>): array<T, 4> {
  const total = ${combined};
  return [total, total, total, total];
}`;
}

function chain(operator: string, length = 4): string {
  return Array.from({ length }, (_, lane) => `x[${lane}]`).join(` ${operator} `);
}

function scans(name: string, operator: string, identity: string): string {
  const totals = [1, 2, 3, 4].map((length) => chain(operator, length));
  return `
export function subgroupInclusive${name}<T>(x: array<T, 4>): array<T, 4> {
  return [${totals.join(", ")}];
}

export function subgroupExclusive${name}<T>(x: array<T, 4>): array<T, 4> {
  let zero: T;
  return [${identity}, ${totals.slice(0, -1).join(", ")}];
}`;
}

export const collectivesPrelude = definePrelude(`
${reduction("Add", chain("+"))}
${reduction("Mul", chain("*"))}
${reduction("And", chain("&"))}
${reduction("Or", chain("|"))}
${reduction("Xor", chain("^"))}
${reduction("All", chain("&&"))}
${reduction("Any", chain("||"))}
${reduction("Min", "min(min(x[0], x[1]), min(x[2], x[3]))")}
${reduction("Max", "max(max(x[0], x[1]), max(x[2], x[3]))")}
${scans("Add", "+", "zero")}
${scans("Mul", "*", "zero + 1")}

export function subgroupBallot(x: array<bool, 4>): array<vec4u, 4> {
  const bits = vec4u(u32(x[0]) | (u32(x[1]) << 1) | (u32(x[2]) << 2) | (u32(x[3]) << 3), 0, 0, 0);
  return [bits, bits, bits, bits];
}

export function subgroupElect(on: array<bool, 4>): array<bool, 4> {
  return [on[0], on[1] && !on[0], on[2] && !(on[0] || on[1]), !(on[0] || on[1] || on[2])];
}

export function subgroupBroadcastFirst<T>(x: array<T, 4>, on: array<bool, 4>): array<T, 4> {
  const first = on[0] ? x[0] : on[1] ? x[1] : on[2] ? x[2] : x[3];
  return [first, first, first, first];
}

@unchecked
export function subgroupShuffle<T>(x: array<T, 4>, source: array<u32, 4>): array<T, 4> {
  return [x[source[0]], x[source[1]], x[source[2]], x[source[3]]];
}
`);
