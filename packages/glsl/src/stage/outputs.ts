/** Gives the fields of an entry's result to the rasteriser or to the targets. */
import { build, f32, voidType, type Channel, type ir } from "@lanewise/core";
import { compute } from "../kernel/counting.ts";
import { varyingQualifiers, vec4f, type Prepare } from "./inputs.ts";
import { port, type StagePlan } from "./plan.ts";

type Outputs = NonNullable<ir.EntryPoint["outputs"]>;

export function vertexOutputs(
  outputs: Outputs,
  result: ir.Expression,
  plan: StagePlan,
  prepare: Prepare,
): ir.Block {
  const position = build.field(result, outputs.indexOf("position"));
  const assignments = outputs.map((output, field) => {
    if (typeof output === "string") {
      return build.assign(port(plan, "gl_Position", vec4f), prepare("toClipSpace", position));
    }
    const { location, type, interpolation } = output;
    const value = build.field(result, field);
    // GLSL ES always corrects for perspective. A factor w here and 1 / w in the fragment undo that.
    return build.assign(
      port(plan, `PORT_out_${location}`, type, varyingQualifiers(output, "out")),
      interpolation === "linear" ? prepare("timesW", value, position) : value,
    );
  });
  const one = build.constant(f32, 1, result.span);
  return [...assignments, build.assign(port(plan, "gl_PointSize", f32), one)];
}

export function fragmentOutputs(
  outputs: Outputs,
  result: ir.Expression,
  plan: StagePlan,
): ir.Block {
  const colors = outputs
    .filter((output): output is Channel => typeof output !== "string")
    .sort((one, other) => one.location - other.location);
  return outputs.map((output, field) => {
    const value = build.field(result, field);
    if (output === "sample_mask") return discardIf(compute(compute(value, "&", 1), "==", 0));
    if (typeof output === "string") return build.assign(port(plan, "gl_FragDepth", f32), value);
    const location = colors.indexOf(output);
    const qualifiers = `layout(location = ${location}) out`;
    return build.assign(port(plan, `PORT_color_${location}`, output.type, qualifiers), value);
  });
}

export function discardIf(condition: ir.Expression): ir.Statement {
  const { span } = condition;
  const value = build.builtin("discard", voidType, [], span);
  return build.branch(condition, [{ kind: "evaluate", span, value }]);
}
