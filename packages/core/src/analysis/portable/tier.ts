/**
 * Rule 11.1. WebGL2 runs a kernel as a fragment shader, which can read anywhere but writes only its
 * own pixel, and shares nothing with other fragments.
 */
import { builtins } from "../../builtins/table.ts";
import type { TierExit } from "../../diagnostics/portable.ts";
import { problem, type Problem } from "../../diagnostics/problem.ts";
import type * as ir from "../../ir/nodes.ts";
import { mapExpressions, mapOperands, rootVariable, visitStatements } from "../../ir/walk.ts";
import type { Span } from "../../source.ts";
import { analyzeEffects } from "../effects.ts";
import { findOwnIndices } from "./own-index.ts";

/** A fragment computes this many consecutive invocations, and they are its subgroup. */
export const PORTABLE_SUBGROUP_SIZE = 4;

export interface Tier {
  /** Each way in which the program leaves the gather-only tier. */
  readonly exits: readonly Problem[];
  /** Whether the access takes element `gid.x` of an outermost array in a storage buffer. */
  readonly isOwnElement: (access: ir.IndexAccess) => boolean;
}

/** The errors of an entry that is marked `@portable`. Any other may leave the tier. */
export function checkPortable(program: ir.Program): readonly Problem[] {
  return program.entry.portable ? analyzeTier(program).exits : [];
}

export function analyzeTier(program: ir.Program): Tier {
  const isOwnIndex = findOwnIndices(program, analyzeEffects(program));
  const isOwnElement = (access: ir.IndexAccess) => isColumn(access.base) && isOwnIndex(access);
  const exits = new Map<string | ir.Variable, Problem>();

  /** `out[j] += 1` both reads and writes, and is one mistake. */
  function leave(exit: TierExit, span: Span, subject?: string): void {
    const place = `${span.start} ${span.file.fileName}`;
    if (exit === "write" || !exits.has(place)) {
      exits.set(place, problem("NOT_PORTABLE", span, exit, subject));
    }
  }

  function checkAccess(node: ir.Expression, use: "read" | "write"): void {
    const variable = rootVariable(node);
    const element = outermostIndex(node);
    if (variable?.space === "storage" && variable.access === "read_write") {
      if (!element || !isOwnElement(element)) leave(use, (element ?? node).span, variable.name);
    } else if (variable?.space === "workgroup" && !exits.has(variable)) {
      const notes = [{ span: variable.span, message: "It is declared here." }];
      const { span } = element ?? node;
      exits.set(variable, problem("NOT_PORTABLE", span, "workgroupMemory", variable.name, notes));
    }
    checkIndices(node);
  }

  function checkIndices(node: ir.Expression): void {
    if (node.kind === "index") checkValue(node.index);
    if ("base" in node) checkIndices(node.base);
    else if (node.kind !== "variable") checkValue(node);
  }

  function checkCall(node: ir.BuiltinCall): void {
    const { effect } = builtins[node.name];
    const isRefused = effect === "atomic" || effect === "barrier";
    if (isRefused) leave(effect, node.span, node.name);
    node.operands.forEach((operand, position) =>
      isRefused && position === 0 ? checkIndices(operand) : checkValue(operand),
    );
  }

  function checkValue(node: ir.Expression): ir.Expression {
    if (node.kind === "length") checkIndices(node.base);
    else if (node.kind === "variable" || "base" in node) checkAccess(node, "read");
    else if (node.kind === "builtin") checkCall(node);
    else mapOperands(node, checkValue);
    return node;
  }

  function checkStatement(node: ir.Statement): void {
    if (node.kind === "log") leave("log", node.span);
    if (node.kind !== "assign") return void mapExpressions(node, checkValue);
    checkAccess(node.place, "write");
    checkValue(node.value);
  }

  const { workgroupSize, subgroupSize = PORTABLE_SUBGROUP_SIZE, span } = program.entry;
  if (workgroupSize[1] * workgroupSize[2] > 1) leave("workgroup", span);
  if (subgroupSize !== PORTABLE_SUBGROUP_SIZE) {
    leave("subgroupSize", program.entry.subgroupSizeSpan ?? span, String(subgroupSize));
  }
  for (const { type, span, name } of program.globals) {
    if (type.kind === "texture" && type.storage) leave("storageTexture", span, name);
  }
  for (const { body } of program.functions) visitStatements(body, checkStatement);
  return { exits: [...exits.values()], isOwnElement };
}

/** An array that is a whole variable, or is reached from one through fields alone. */
function isColumn(node: ir.Expression): boolean {
  if (node.type.kind !== "array") return false;
  while (node.kind === "field") node = node.base;
  return node.kind === "variable";
}

/** The index that a chain of accesses applies first. */
export function outermostIndex(node: ir.Expression): ir.IndexAccess | undefined {
  let first: ir.IndexAccess | undefined;
  for (; "base" in node; node = node.base) if (node.kind === "index") first = node;
  return first;
}
