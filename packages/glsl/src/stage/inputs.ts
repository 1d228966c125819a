/** The values of an entry's parameters. */
import {
  bool,
  build,
  i32,
  PORTABLE_SUBGROUP_SIZE,
  u32,
  vectorType,
  type Channel,
  type ir,
} from "@lanewise/core";
import { count } from "../kernel/counting.ts";
import { port, type StagePlan } from "./plan.ts";

export const vec4f = vectorType("f32", 4);

/** Calls a function of the stages' prelude from `main`, before any invocation, and gives its result. */
export type Prepare = (name: string, ...operands: ir.Expression[]) => ir.Expression;

export function varyingQualifiers({ interpolation, sampling }: Channel, direction: "in" | "out") {
  const prefix = interpolation === "flat" ? "flat " : sampling === "centroid" ? "centroid " : "";
  return prefix + direction;
}

export function vertexInputs(parameters: readonly ir.LocalVariable[], plan: StagePlan) {
  let location = 0;
  return parameters.map(({ input, type }): ir.Expression => {
    if (!input) {
      return port(plan, `PORT_in_${location}`, type, `layout(location = ${location++}) in`);
    }
    const name = input === "vertex_index" ? "gl_VertexID" : "gl_InstanceID";
    return build.convert(u32, port(plan, name, i32));
  });
}

/** Which of its quad's pixels the fragment is. */
export function ownLane(plan: StagePlan, prepare: Prepare): ir.Expression {
  return prepare("cornerOf", port(plan, "gl_FragCoord", vec4f));
}

/** In lockstep, each is the value at the current lane's pixel. */
export function fragmentInputs(
  parameters: readonly ir.LocalVariable[],
  plan: StagePlan,
  prepare: Prepare,
): ir.Expression[] {
  const { inLockstep, currentLane } = plan;
  const position = port(plan, "gl_FragCoord", vec4f);
  const inLane = (lanes: ir.Expression) => build.index(lanes, currentLane, "proven");
  let channels = 0;

  function channelValue(channel: Channel): ir.Expression {
    const given = port(
      plan,
      `PORT_in_${channels++}`,
      channel.type,
      varyingQualifiers(channel, "in"),
    );
    if (channel.interpolation === "flat") return given;
    const isLinear = channel.interpolation === "linear";
    const own = isLinear ? prepare("timesW", given, position) : given;
    if (!inLockstep) return own;
    return inLane(prepare(isLinear ? "linearAcross" : "perspectiveAcross", own, position));
  }

  return parameters.map(({ input, channel, span }) => {
    switch (input) {
      case undefined:
        return channelValue(channel!);
      case "position":
        return inLockstep ? inLane(prepare("positionsAcross", position)) : position;
      case "front_facing":
        return port(plan, "gl_FrontFacing", bool);
      // The runtime refuses these two where a pixel has several samples.
      case "sample_index":
        return count(0, span);
      case "sample_mask":
        return count(1, span);
      case "subgroup_size":
        return count(PORTABLE_SUBGROUP_SIZE, span);
      case "subgroup_invocation_id":
        return inLockstep ? currentLane : ownLane(plan, prepare);
      default:
        throw new TypeError(`A fragment has no ${input}.`);
    }
  });
}
