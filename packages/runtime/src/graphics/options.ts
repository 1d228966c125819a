/** A pipeline's options, and the fixed-function state that they stand for. */
import type { Entry } from "@lanewise/format";
import { COMPARISONS } from "../device/sampler.ts";
import { checkKeys, choose, refuseOption, wholeNumber } from "../device/settings.ts";
import { fail } from "../error.ts";
import type { Blend, DepthState, PipelineRequest } from "./backend.ts";

export interface PipelineOptions {
  /** Without it, the fragment entry covers the whole target. */
  readonly vertex?: Entry;
  /** Without it, only depth is drawn. */
  readonly fragment?: Entry;
  /** By default `"triangle-list"`. */
  readonly topology?: GPUPrimitiveTopology;
  /** The faces to drop. A front face winds anticlockwise as it is seen. By default `"none"`. */
  readonly cull?: GPUCullMode;
  /** How colours meet what the targets hold. By default they replace it. */
  readonly blend?: keyof typeof BLENDS | Partial<GPUBlendState>;
  /** Tests depth, against the draw's depth texture or else one that is kept for its target. */
  readonly depth?: boolean | DepthOptions;
  /** 4 smooths edges. The samples resolve into the target by themselves. */
  readonly samples?: 1 | 4;
  /** The vertex inputs that step once for each instance. */
  readonly instanced?: readonly string[];
  /** Values for the `override` constants of both entries, by name. */
  readonly overrides?: Readonly<Record<string, number | boolean>>;
}

export interface DepthOptions {
  /** By default `"less"`. */
  readonly compare?: GPUCompareFunction;
  /** By default `true`. */
  readonly write?: boolean;
  /** Added to a triangle's depth: so many of the format's smallest steps, and a share of its slope. */
  readonly bias?: number | { readonly constant?: number; readonly slope?: number };
}

const KEYS = [
  "vertex",
  "fragment",
  "topology",
  "cull",
  "blend",
  "depth",
  "samples",
  "instanced",
  "overrides",
];

const TOPOLOGIES = [
  "triangle-list",
  "triangle-strip",
  "line-list",
  "line-strip",
  "point-list",
] as const;

const OVER = { srcFactor: "one", dstFactor: "one-minus-src-alpha" } as const;
const SUM = { srcFactor: "one", dstFactor: "one" } as const;

const BLENDS = {
  alpha: { color: { ...OVER, srcFactor: "src-alpha" }, alpha: OVER },
  premultiplied: { color: OVER, alpha: OVER },
  additive: { color: SUM, alpha: SUM },
} as const;

const OPERATIONS = ["add", "subtract", "reverse-subtract", "min", "max"] as const;

const FACTORS = [
  "one",
  "zero",
  "src",
  "one-minus-src",
  "src-alpha",
  "one-minus-src-alpha",
  "dst",
  "one-minus-dst",
  "dst-alpha",
  "one-minus-dst-alpha",
  "src-alpha-saturated",
] as const;

export function stateOf(
  options: PipelineOptions,
): Pick<PipelineRequest, "topology" | "cull" | "blend" | "depth" | "samples"> {
  checkKeys("a pipeline", options, KEYS);
  const { vertex, blend } = options;
  const topology = choose("topology", options.topology, vertex ? TOPOLOGIES : [TOPOLOGIES[0]]);
  const cull = choose<GPUCullMode>("cull", options.cull, ["none", "back", "front"]);
  const depth = depthOf(options.depth);
  if ((depth.bias || depth.slopeBias) && !topology.startsWith("triangle")) {
    fail("invalid-option", `depth.bias is for triangles, not for a ${topology}.`);
  }
  return {
    topology,
    cull: vertex ? cull : "none",
    blend: blend === undefined ? undefined : blendOf(blend),
    depth,
    samples: choose("samples", options.samples, [1, 4] as const),
  };
}

function depthOf(given: PipelineOptions["depth"] = false): DepthState {
  const depth = typeof given === "boolean" ? {} : given;
  checkKeys("depth", depth, ["compare", "write", "bias"]);
  const bias = typeof depth.bias === "number" ? { constant: depth.bias } : (depth.bias ?? {});
  checkKeys("depth.bias", bias, ["constant", "slope"]);
  const { constant = 0, slope = 0 } = bias;
  return {
    compare: choose("depth.compare", depth.compare, COMPARISONS),
    write: choose("depth.write", depth.write, [true, false]),
    bias: wholeNumber("depth.bias", constant, -(2 ** 24), 2 ** 24),
    slopeBias: Number.isFinite(slope) ? slope : refuseOption("depth.bias.slope", "finite", slope),
  };
}

function blendOf(given: NonNullable<PipelineOptions["blend"]>): Blend {
  const names = Object.keys(BLENDS) as (keyof typeof BLENDS)[];
  const blend = typeof given === "object" ? given : BLENDS[choose("blend", given, names)];
  checkKeys("blend", blend, ["color", "alpha"]);
  return {
    color: componentOf("blend.color", blend.color),
    alpha: componentOf("blend.alpha", blend.alpha),
  };
}

function componentOf(name: string, given: GPUBlendComponent = {}): Blend["color"] {
  checkKeys(name, given, ["operation", "srcFactor", "dstFactor"]);
  const operation = choose(`${name}.operation`, given.operation, OPERATIONS);
  const takesFactors = operation !== "min" && operation !== "max";
  const factors = takesFactors ? FACTORS : (["one"] as const);
  const { srcFactor, dstFactor = takesFactors ? "zero" : "one" } = given;
  return {
    operation,
    srcFactor: choose(`${name}.srcFactor`, srcFactor, factors),
    dstFactor: choose(`${name}.dstFactor`, dstFactor, factors),
  };
}
