/** Gathers what a function reaches, and the problems of all the code that counts. */
import type { Problem } from "../../diagnostics/problem.ts";
import type * as ir from "../../ir/nodes.ts";
import { isGlobal, visitExpressions } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import type { Compilation } from "../model/compilation.ts";
import type { Findings } from "../model/instance.ts";

export interface Linked {
  /** Callees come first, and the function itself last. */
  readonly functions: readonly ir.FunctionDefinition[];
  readonly globals: readonly ir.GlobalVariable[];
}

/** It keeps a stack of its own, since a chain of calls can be as long as a file. */
export function link(compilation: Compilation, root: ir.FunctionDefinition): Linked {
  const functions: ir.FunctionDefinition[] = [];
  const globals = new Set<ir.GlobalVariable>();
  const seen = new Set<ir.FunctionSymbol>();
  const enter = (definition: ir.FunctionDefinition) => {
    const callees: ir.FunctionSymbol[] = [];
    visitExpressions(definition.body, (node) => {
      if (node.kind === "call") callees.push(node.callee);
      else if (node.kind === "variable" && isGlobal(node.variable)) globals.add(node.variable);
    });
    return { definition, callees: callees.reverse() };
  };
  const stack = [enter(root)];
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const callee = top.callees.pop();
    if (!callee) functions.push(stack.pop()!.definition);
    else if (!seen.has(callee)) {
      seen.add(callee);
      stack.push(enter(compilation.instances.get(callee)!.definition));
    }
  }
  return { functions, globals: [...globals] };
}

/** One mistake in a generic function is one problem, however many specialisations meet it. */
export function problemsOf(compilation: Compilation): Problem[] {
  const problems = new Map<string, Problem>();
  const add = (problem: Problem) => {
    const { name, span } = problem;
    const key = `${name} ${span.start} ${span.end} ${span.file.fileName}`;
    if (!problems.has(key)) problems.set(key, problem);
  };
  compilation.problems.forEach(add);
  for (const [findings, call] of reachedFindings(compilation)) {
    for (const problem of findings.problems) {
      const isElsewhere =
        call && !(call.file === problem.span.file && call.start === problem.span.start);
      const note = isElsewhere && {
        span: call,
        message: "The function is specialised for this call.",
      };
      add(note ? { ...problem, notes: [...(problem.notes ?? []), note] } : problem);
    }
  }
  return [...problems.values()];
}

/** The checked code that counts. With a specialisation comes the call that first asked for it. */
export function reachedFindings(compilation: Compilation): Map<Findings, Span | undefined> {
  const reached = new Map<Findings, Span | undefined>(
    compilation.roots.map((root) => [root, undefined]),
  );
  for (const findings of reached.keys()) {
    for (const { instance, span } of findings.calls) {
      const isWritten = instance.isSpecialised && span !== instance.definition.span;
      if (!reached.has(instance)) reached.set(instance, isWritten ? span : undefined);
    }
  }
  return reached;
}
