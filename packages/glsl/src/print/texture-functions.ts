/** WGSL's texture functions in GLSL ES 3.00. Each parameter is named for its role. */
import type { BuiltinName, TextureRole, TextureType } from "@lanewise/core";

export interface TextureSite {
  readonly name: BuiltinName;
  readonly type: TextureType;
  /** This and the next two are GLSL text. */
  readonly result: string;
  readonly uniform: string;
  /** GLSL wants a constant, so it is no parameter. */
  readonly offset: string | undefined;
  readonly has: (role: TextureRole) => boolean;
  /** Declares the uniform that counts the levels, and names it. */
  readonly levels: () => string;
}

/** In texels from the upper left of the four, in the order that a gather gives them. */
const CORNERS = ["0.0, 1.0", "1.0, 1.0", "1.0, 0.0", "0.0, 0.0"];

export function textureFunctionBody(site: TextureSite): readonly string[] {
  const { uniform, result } = site;
  switch (site.name) {
    case "textureNumLevels":
      return [`return uint(${site.levels()});`];
    case "textureNumLayers":
      return [`return uint(textureSize(${uniform}, 0).z);`];
    case "textureDimensions": {
      const level = site.has("level") ? `int(min(uint(level), uint(${site.levels()} - 1)))` : 0;
      return [`return ${result}(textureSize(${uniform}, ${level}));`];
    }
    case "textureLoad":
      return load(site);
    case "textureGather":
    case "textureGatherCompare":
      return gather(site);
    case "textureSampleBaseClampToEdge":
      return [
        `vec2 margin = 0.5 / vec2(textureSize(${uniform}, 0));`,
        `return ${atBaseLevel(site, "clamp(coordinates, margin, 1.0 - margin)")};`,
      ];
    default:
      // A depth is the first component, which is what a scalar's constructor takes.
      return [`return ${result}(${sample(site)});`];
  }
}

function load({ type, uniform, result, levels }: TextureSite): string[] {
  const size = type.dimension === "2d" ? 2 : 3;
  return [
    `ivec${size} texel = ${type.dimension === "2d-array" ? "ivec3(coordinates, layer)" : "coordinates"};`,
    `if (uint(level) >= uint(${levels()})) return ${result}(0);`,
    `uvec${size} size = uvec${size}(textureSize(${uniform}, level));`,
    `if (any(greaterThanEqual(uvec${size}(texel), size))) return ${result}(0);`,
    `return ${result}(texelFetch(${uniform}, texel, level));`,
  ];
}

function sample(site: TextureSite): string {
  const { name, type, uniform, offset, has } = site;
  const point = pointOf(site, "coordinates");
  const call = (form: string, ...operands: string[]) =>
    offset
      ? `texture${form}Offset(${[uniform, point, ...operands, offset].join(", ")})`
      : `texture${form}(${[uniform, point, ...operands].join(", ")})`;
  if (has("level")) return call("Lod", "float(level)");
  if (has("ddx")) {
    const scale = has("bias") ? " * exp2(bias)" : "";
    return call("Grad", `ddx${scale}`, `ddy${scale}`);
  }
  if (name === "textureSampleCompareLevel") {
    return type.dimension === "2d" ? call("Lod", "0.0") : call("Grad", ...zeroGradients(type));
  }
  // An array of depths takes an offset only beside gradients.
  if (offset && has("layer") && has("reference")) {
    return call("Grad", "dFdx(coordinates)", "dFdy(coordinates)");
  }
  return has("bias") ? `${call("").slice(0, -1)}, bias)` : call("");
}

/** GLSL takes the layer and the reference as further coordinates. */
function pointOf({ type, has }: TextureSite, coordinates: string): string {
  const further = (["layer", "reference"] as const).filter(has);
  const size = (type.dimension.startsWith("2d") ? 2 : 3) + further.length;
  return further.length > 0 ? `vec${size}(${coordinates}, ${further.join(", ")})` : coordinates;
}

/** Comparisons with an array or a cube take no level. */
function zeroGradients({ dimension }: TextureType): [string, string] {
  const zero = dimension === "cube" ? "vec3(0.0)" : "vec2(0.0)";
  return [zero, zero];
}

function atBaseLevel(site: TextureSite, coordinates: string): string {
  const operands = `${site.uniform}, ${pointOf(site, coordinates)}`;
  return site.has("reference") && site.type.dimension !== "2d"
    ? `textureGrad(${operands}, ${zeroGradients(site.type).join(", ")})`
    : `textureLod(${operands}, 0.0)`;
}

/** Samples the centres of the four texels, unfiltered, which leaves their addressing to the driver. */
function gather(site: TextureSite): string[] {
  const { type, uniform, offset, result, has } = site;
  const isCube = type.dimension === "cube";
  const component = has("component") ? "[component]" : has("reference") ? "" : ".x";
  const texels = CORNERS.map((corner) => {
    const centre = `(first + vec2(${corner})) / size`;
    return (
      atBaseLevel(site, isCube ? `face * vec3(2.0 * ${centre} - 1.0, 1.0)` : centre) + component
    );
  });
  return [
    ...(isCube ? PROJECTION : []),
    `vec2 size = vec2(textureSize(${uniform}, 0));`,
    `vec2 first = floor(${isCube ? "point" : "coordinates"} * size - 0.5) + 0.5${offset ? ` + vec2(${offset})` : ""};`,
    `return ${result}(`,
    ...texels.map((texel, position) => `  ${texel}${position < 3 ? "," : ""}`),
    ");",
  ];
}

/** Finds the face of a cube, as its axes right, down and outwards, and the point on it. */
const PROJECTION = [
  "vec3 reach = abs(coordinates);",
  "vec3 side = 2.0 * step(0.0, coordinates) - 1.0;",
  "mat3 face = reach.z >= max(reach.x, reach.y) ? mat3(side.z, 0, 0, 0, -1, 0, 0, 0, side.z)",
  "  : reach.y >= reach.x ? mat3(1, 0, 0, 0, 0, side.y, 0, side.y, 0)",
  "  : mat3(0, 0, -side.x, 0, -1, 0, side.x, 0, 0);",
  "vec3 local = coordinates * face;",
  "vec2 point = 0.5 + 0.5 * local.xy / local.z;",
];
