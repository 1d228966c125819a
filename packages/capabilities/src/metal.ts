import {
  ALL_OPERATIONS,
  ARITHMETIC,
  COMPUTE,
  FRAGMENT,
  NO_SUBGROUPS,
  QUAD,
  subgroupProperties,
  type GPUSubgroupProperties,
} from "./properties.ts";

/** What an `MTLDevice` says yes to. The newest name is enough, and both kinds may be given. */
export interface MetalSupport {
  /** From `supportsFamily`, as `"MTLGPUFamilyApple7"` or `"apple7"`. */
  readonly families?: readonly string[];
  /** From `supportsFeatureSet`, as `"MTLFeatureSet_iOS_GPUFamily4_v1"` or without the prefix. */
  readonly featureSets?: readonly string[];
}

interface Family {
  readonly line: string;
  readonly generation: number;
}

const FAMILY = /^(?:MTLGPUFamily)?(apple|mac|macCatalyst|common|metal)(\d+)$/i;
const FEATURE_SET =
  /^(?:MTLFeatureSet_)?(iOS|tvOS|macOS|OSX)_(?:GPUFamily(\d+)_v\d+|ReadWriteTextureTier2)$/;

/**
 * Metal has no query for subgroups, so this goes by the GPU's family. The sizes are the family's
 * bounds: `threadExecutionWidth` describes one pipeline, and not the device.
 */
export function fromMetal({
  families = [],
  featureSets = [],
}: MetalSupport): GPUSubgroupProperties {
  const all = [...families.map(parseFamily), ...featureSets.map(parseFeatureSet)];
  if (all.length === 0) throw new TypeError("fromMetal needs `families` or `featureSets`.");
  const newest = (...lines: string[]) =>
    Math.max(0, ...all.filter(({ line }) => lines.includes(line)).map((it) => it.generation));

  const stages = FRAGMENT | COMPUTE;
  const apple = newest("apple");
  if (apple >= 7) return subgroupProperties([32, 32], stages, ALL_OPERATIONS);
  if (apple === 6) return subgroupProperties([32, 32], stages, ALL_OPERATIONS & ~ARITHMETIC);
  if (apple >= 4) return subgroupProperties([4, 4], stages, QUAD);
  // Apple's own GPUs report these families too, which is why they are looked at first.
  const isRecent = newest("mac", "maccatalyst") >= 2 || newest("metal") >= 3;
  return isRecent ? subgroupProperties([4, 64], stages, ALL_OPERATIONS) : NO_SUBGROUPS;
}

function parseFamily(name: string): Family {
  const [, line, generation] = FAMILY.exec(name) ?? [];
  if (!line) throw new TypeError(`"${name}" is not a Metal GPU family, such as "apple7".`);
  return { line: line.toLowerCase(), generation: Number(generation) };
}

function parseFeatureSet(name: string): Family {
  const [, system, generation = 1] = FEATURE_SET.exec(name) ?? [];
  if (!system) {
    throw new TypeError(`"${name}" is not a Metal feature set, such as "iOS_GPUFamily4_v1".`);
  }
  if (system === "iOS") return { line: "apple", generation: Number(generation) };
  // tvOS starts counting at Apple's second generation.
  if (system === "tvOS") return { line: "apple", generation: Number(generation) + 1 };
  return { line: "mac", generation: Number(generation) };
}
