import type * as ir from "../../ir/nodes.ts";
import { unknownTerms, type Terms } from "./evaluate.ts";
import { unknownTerm } from "./terms.ts";

/** What an entry point's workgroup shape says about one of its parameters. */
export function parameterTerms({ input, type }: ir.LocalVariable, entry: ir.EntryPoint): Terms {
  const [x, y, z] = entry.workgroupSize;
  const invocations = x * y * z;
  const narrowest = entry.subgroupSize ?? 4;
  const widest = entry.subgroupSize ?? 128;
  const mostSubgroups = Math.ceil(invocations / narrowest);
  const below = (count: number) => unknownTerm({ low: 0, high: count - 1 });
  switch (input) {
    case "local_invocation_id":
      return entry.workgroupSize.map(below);
    case "local_invocation_index":
      return [below(invocations)];
    case "subgroup_invocation_id":
      return [below(entry.stage === "compute" ? Math.min(widest, invocations) : widest)];
    case "subgroup_id":
      return [below(mostSubgroups)];
    case "subgroup_size":
      return [unknownTerm({ low: narrowest, high: widest })];
    case "num_subgroups":
      return [unknownTerm({ low: Math.ceil(invocations / widest), high: mostSubgroups })];
    default:
      return unknownTerms(type);
  }
}
