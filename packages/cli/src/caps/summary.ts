import {
  GPUSubgroupFeatureFlags,
  supports,
  type GPUSubgroupProperties,
} from "@lanewise/capabilities";
import type { SurveyedDevice } from "./survey.ts";

export const STAGES = ["vertex", "fragment", "compute"] as const;

type Counts = Readonly<Record<string, number>>;

/** How many devices have each thing. All but `devices` count only those whose report says. */
export interface Summary {
  readonly devices: number;
  readonly known: number;
  readonly withSubgroups: number;
  readonly enoughForWebGPU: number;
  readonly stages: Counts;
  readonly operations: Counts;
  /** The devices whose range holds each size. */
  readonly sizes: Counts;
  /** The devices whose driver has all that each entry's subgroup code needs. */
  readonly native: Counts;
}

const SIZES = [1, 2, 4, 8, 16, 32, 64, 128];

export function operationsOf({ supportedOperations }: GPUSubgroupProperties): string[] {
  return Object.entries(GPUSubgroupFeatureFlags).flatMap(([name, flag]) =>
    supportedOperations & flag ? [name] : [],
  );
}

/** WebGPU's `subgroups` feature is all or nothing, so on any other device a browser withholds it. */
export function isEnoughForWebGPU(properties: GPUSubgroupProperties): boolean {
  const all = Object.values(GPUSubgroupFeatureFlags).reduce((flags, flag) => flags | flag, 0);
  return (
    supports(properties, "fragment", all) &&
    supports(properties, "compute", all) &&
    properties.subgroupSizeInclusiveMinimum >= 4 &&
    properties.subgroupSizeInclusiveMaximum <= 128
  );
}

export function summarise(devices: readonly SurveyedDevice[]): Summary {
  const known = devices.flatMap(({ properties }) => properties ?? []);
  const tally = <Key extends string | number, Item>(
    keys: readonly Key[],
    items: readonly Item[],
    has: (item: Item, key: Key) => boolean,
  ) => Object.fromEntries(keys.map((key) => [key, items.filter((it) => has(it, key)).length]));
  const withSubgroupCode = Object.entries(devices[0]?.entries ?? {}).flatMap(([name, verdict]) =>
    verdict === "none" ? [] : [name],
  );
  return {
    devices: devices.length,
    known: known.length,
    withSubgroups: known.filter((it) => it.supportedOperations !== 0).length,
    enoughForWebGPU: known.filter(isEnoughForWebGPU).length,
    stages: tally(STAGES, known, (it, stage) => supports(it, stage, 0)),
    operations: tally(Object.keys(GPUSubgroupFeatureFlags), known, (it, name) =>
      operationsOf(it).includes(name),
    ),
    sizes: tally(
      SIZES,
      known,
      (it, size) =>
        it.subgroupSizeInclusiveMinimum <= size && size <= it.subgroupSizeInclusiveMaximum,
    ),
    native: tally(withSubgroupCode, devices, (it, name) => it.entries[name]!.startsWith("native")),
  };
}
