import { builtins } from "../../builtins/table.ts";
import type * as ir from "../../ir/nodes.ts";

const UNIFORM_INPUTS: readonly ir.BuiltinInput[] = [
  "workgroup_id",
  "num_workgroups",
  "subgroup_size",
  "num_subgroups",
];

/**
 * Why WGSL takes this variable or call to differ within a workgroup, whatever it is computed from;
 * or `undefined` if it does not.
 */
export function whyItVaries(node: ir.VariableReference | ir.BuiltinCall): string | undefined {
  if (node.kind === "builtin") {
    const { effect } = builtins[node.name];
    if (effect === "atomic") return `\`${node.name}\` can give each invocation another value.`;
    if (effect === "derivative") return `\`${node.name}\` can differ between pixels.`;
    return effect === "subgroup" ? `\`${node.name}\` can differ between subgroups.` : undefined;
  }
  const { variable } = node;
  switch (variable.space) {
    case "parameter":
      if (variable.channel) {
        return `\`${variable.name}\` is an input, which differs between pixels.`;
      }
      if (!variable.input || UNIFORM_INPUTS.includes(variable.input)) return undefined;
      return `\`${variable.name}\` is the \`${variable.input}\`, which differs between invocations.`;
    case "private":
      return `Each invocation has its own \`${variable.name}\`, as it is a top-level \`let\`.`;
    case "workgroup":
      return `Another invocation may be writing \`${variable.name}\`, as it is workgroup memory.`;
    case "storage":
      if (variable.access === "read") return undefined;
      return `Another invocation may be writing \`${variable.name}\`, as it is \`"read_write"\`.`;
    case "handle":
      if (variable.type.kind !== "texture" || variable.type.storage?.access !== "read_write") {
        return undefined;
      }
      return `Another invocation may be writing \`${variable.name}\`, as it is \`"read_write"\`.`;
    default:
      return undefined;
  }
}
