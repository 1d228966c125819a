import {
  ALL_OPERATIONS,
  COMPUTE,
  FRAGMENT,
  NO_SUBGROUPS,
  subgroupProperties,
  VERTEX,
  type GPUSubgroupProperties,
} from "./properties.ts";

/** Members of `D3D12_FEATURE_DATA_D3D12_OPTIONS1` and `D3D12_FEATURE_DATA_SHADER_MODEL`. */
export interface D3D12Features {
  readonly WaveOps: boolean | number;
  readonly WaveLaneCountMin?: number | undefined;
  readonly WaveLaneCountMax?: number | undefined;
  /** A `D3D_SHADER_MODEL`: 0x65 is 6.5. When left out, 6.0. */
  readonly HighestShaderModel?: number | undefined;
}

const FIRST_MODEL_WITH_WAVES = 0x60;
const FIRST_MODEL_WITH_WAVES_IN_ALL_STAGES = 0x65;

/** `WaveOps` is all or nothing. A lane count that is zero or left out is D3D12's bound, 4 or 128. */
export function fromD3D12(features: D3D12Features): GPUSubgroupProperties {
  const model = features.HighestShaderModel ?? FIRST_MODEL_WITH_WAVES;
  if (!features.WaveOps || model < FIRST_MODEL_WITH_WAVES) return NO_SUBGROUPS;
  return subgroupProperties(
    [features.WaveLaneCountMin || 4, features.WaveLaneCountMax || 128],
    FRAGMENT | COMPUTE | (model >= FIRST_MODEL_WITH_WAVES_IN_ALL_STAGES ? VERTEX : 0),
    ALL_OPERATIONS,
  );
}
