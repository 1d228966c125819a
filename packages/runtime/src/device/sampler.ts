import { fail } from "../error.ts";
import type { SamplerState } from "../graphics/backend.ts";
import { checkKeys, choose, wholeNumber } from "./settings.ts";

const ADDRESS_MODES = ["clamp-to-edge", "repeat", "mirror-repeat"] as const;
const FILTERS = ["nearest", "linear"] as const;

export const COMPARISONS = [
  "less",
  "less-equal",
  "equal",
  "not-equal",
  "greater-equal",
  "greater",
  "always",
  "never",
] as const;

/** How a shader filters and wraps a texture. It holds nothing of a device, so it is never freed. */
export class Sampler {
  /** Its descriptor, with every default filled in. */
  readonly state: SamplerState;

  /** Samplers come from `device.sampler`. */
  constructor(given: GPUSamplerDescriptor) {
    const pick = <Choice>(key: keyof GPUSamplerDescriptor, choices: readonly Choice[]) =>
      choose(key, given?.[key], choices);
    const state = {
      addressModeU: pick("addressModeU", ADDRESS_MODES),
      addressModeV: pick("addressModeV", ADDRESS_MODES),
      addressModeW: pick("addressModeW", ADDRESS_MODES),
      magFilter: pick("magFilter", FILTERS),
      minFilter: pick("minFilter", FILTERS),
      mipmapFilter: pick("mipmapFilter", FILTERS),
      compare: pick("compare", [undefined, ...COMPARISONS]),
      lodMinClamp: given?.lodMinClamp ?? 0,
      lodMaxClamp: given?.lodMaxClamp ?? 32,
      maxAnisotropy: wholeNumber("maxAnisotropy", given?.maxAnisotropy ?? 1, 1, 16),
    };
    checkKeys("a sampler", given, [...Object.keys(state), "label"]);
    const { lodMinClamp, lodMaxClamp } = state;
    if (!(lodMinClamp >= 0 && lodMaxClamp >= lodMinClamp && Number.isFinite(lodMaxClamp))) {
      fail("invalid-option", "A sampler needs 0 <= lodMinClamp <= lodMaxClamp < Infinity.");
    }
    if (state.maxAnisotropy > 1 && Object.values(state).includes("nearest")) {
      fail("invalid-option", 'maxAnisotropy needs all three filters to be "linear".');
    }
    this.state = Object.freeze(state);
  }
}
