/** Makes a program of each entry, and checks what only a whole program shows. */
import type * as ir from "../../ir/nodes.ts";
import { isBound, visitStatements } from "../../ir/walk.ts";
import { LIMITS } from "../../limits.ts";
import type { Span } from "../../source.ts";
import type { Body } from "../model/body.ts";
import { measure } from "../types/measure.ts";
import type { CheckedEntry } from "./entry.ts";
import { checkStageRules } from "./stage-rules.ts";
import { link } from "../modules/link.ts";

export type SourceOrder = (first: Span, second: Span) => number;

export function makeProgram(
  body: Body,
  { entry, definition }: CheckedEntry,
  order: SourceOrder,
): ir.Program {
  const { functions, globals } = link(body.compilation, definition);
  const program = { entry, functions, globals: globals.toSorted((a, b) => order(a.span, b.span)) };
  checkHostNames(body, program);
  checkStageRules(body, program);
  if (invocationBytes(program) > LIMITS.invocationBytes.most) {
    body.report("LIMIT_EXCEEDED", definition.span, "invocationBytes");
  }
  return program;
}

/** The host tells an entry's buffers and overrides apart by name, and a device by slot. */
function checkHostNames(body: Body, { entry, globals }: ir.Program): void {
  const seen = new Map<string, ir.GlobalVariable>();
  const claim = (what: string, variable: ir.GlobalVariable) => {
    const earlier = seen.get(what);
    if (earlier) body.report("BINDING_CLASH", variable.span, entry.name, what, earlier.span);
    seen.set(what, variable);
  };
  for (const variable of globals) {
    if (variable.space === "override") claim(`overrides named \`${variable.name}\``, variable);
    if (!isBound(variable)) continue;
    claim(`bindings  named \`${variable.name}\``, variable);
    claim(`bindings  at @group(${variable.group}) @binding(${variable.binding})`, variable);
  }
}

function invocationBytes({ functions, globals }: ir.Program): number {
  let bytes = 0;
  const count = ({ type }: ir.Variable) => {
    if (type.kind === "array" || type.kind === "struct") bytes += measure(type).bytes;
  };
  globals.filter(({ space }) => space === "private").forEach(count);
  for (const { body } of functions) {
    visitStatements(body, (statement) => statement.kind === "declare" && count(statement.variable));
  }
  return bytes;
}
