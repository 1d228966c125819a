/** What each stage may use (Rule 12.1). */
import type { BuiltinEffect } from "../../builtins/builtin.ts";
import { builtins } from "../../builtins/table.ts";
import type * as ir from "../../ir/nodes.ts";
import type { Stage } from "../../ir/stages.ts";
import { isGlobal, isMutable, visitExpressions, visitStatements } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";

const WRITING: readonly Stage[] = ["compute", "fragment"];

const STAGES_BY_EFFECT: Partial<Record<BuiltinEffect, readonly Stage[]>> = {
  barrier: ["compute"],
  derivative: ["fragment"],
  discard: ["fragment"],
  subgroup: WRITING,
};

export function checkStageRules(body: Body, { entry, functions, globals }: ir.Program): void {
  const { stage } = entry;
  if (stage === "helper") return;
  const require = (stages: readonly Stage[] | undefined, span: Span, what: string) => {
    if (stages && !stages.includes(stage)) {
      body.report("WRONG_STAGE", span, what, stages, stage, entry.span);
    }
  };
  const unreported = new Set(stage === "compute" ? [] : globals.filter(isMutable));
  for (const definition of functions) {
    visitStatements(definition.body, (node) => {
      if (node.kind === "log") require(WRITING, node.span, "`console.log`");
      const call = node.kind === "declare" || node.kind === "evaluate" ? node.value : undefined;
      if (
        call?.kind !== "builtin" ||
        call.name === "anyInvocations" ||
        call.name === "allInvocations"
      ) {
        return;
      }
      require(STAGES_BY_EFFECT[builtins[call.name].effect], call.span, `\`${call.name}\``);
    });
    if (unreported.size === 0) continue;
    visitExpressions(definition.body, (node) => {
      if (
        node.kind !== "variable" ||
        !isGlobal(node.variable) ||
        !unreported.delete(node.variable)
      ) {
        return;
      }
      const { space, name } = node.variable;
      if (space === "workgroup") require(["compute"], node.span, "Workgroup memory");
      else if (space !== "private") require(WRITING, node.span, `The writable \`${name}\``);
    });
  }
}
