/**
 * GLSL ES 3.00 has no storage buffers. An invocation's own element is in its fragment's window, and
 * any other is fetched from the buffer's texture.
 */
import {
  build,
  mapBodies,
  mapExpressions,
  mapOperands,
  outermostIndex,
  rewriteExpression,
  rewriteExpressions,
  rewriteStatements,
  rootVariable,
  type ir,
  type Step,
} from "@lanewise/core";
import { compute, count } from "./counting.ts";
import { columnAt, isSameColumn, type BufferPlan, type Plan, type Window } from "./plan.ts";
import { advance, load, partAt, startOf, store, type Address } from "./words.ts";

/**
 * Makes each access that a window serves one of the window's view, so that no later pass takes it
 * for a read at some other index. This comes first, while the nodes are those that were analysed.
 */
export function separateOwnAccesses(program: ir.Program, plan: Plan): ir.Program {
  const { isOwnElement, windows } = plan;

  function separate(original: ir.Expression): ir.Expression {
    const node = mapOperands(original, separate);
    if (node.kind !== "index" || !isOwnElement(original as ir.IndexAccess)) return node;
    const column = columnAt(node.base);
    const variable = windows.find((window) => isSameColumn(window, column))?.view;
    if (!variable) return node;
    const redirect = (part: ir.Expression) =>
      part.kind === "variable" ? { ...part, variable } : part;
    return { ...node, base: rewriteExpression(node.base, redirect) };
  }

  const globals = [...program.globals, ...windows.map(({ view }) => view)];
  return mapBodies({ ...program, globals }, (body) =>
    rewriteStatements(body, (node) => mapExpressions(node, separate)),
  );
}

/** The window whose element the node is. */
function windowOf(node: ir.Expression, { windows }: Pick<Plan, "windows">): Window | undefined {
  if (node.kind !== "index" || outermostIndex(node) !== node) return undefined;
  const root = rootVariable(node);
  return windows.find(({ view }) => view === root);
}

/**
 * A window's last texel may reach past the array, so clamping an index would not contain it. And
 * where spare invocations run, their elements must stay as they were.
 */
export function checkOwnAccesses(program: ir.Program, plan: Plan): ir.Program {
  const invocation = compute(build.read(plan.first), "+", plan.currentLane);
  const isWanted = compute(invocation, "<", plan.dispatch.field("threads"));

  function check(node: ir.Expression): ir.Expression {
    const isContained = node.kind === "index" && node.bounds === "contained";
    return isContained && windowOf(node, plan) ? { ...node, bounds: "checked" } : node;
  }

  function guard(node: ir.Statement): ir.Statement {
    const isWrite = node.kind === "assign" && rootVariable(node.place)?.space === "storage";
    return isWrite && plan.runsSpares ? build.branch(isWanted, [node]) : node;
  }

  return mapBodies(program, (body) => rewriteStatements(rewriteExpressions(body, check), guard));
}

/** Turns storage buffers into arrays of texels, and takes their lengths from the dispatch block. */
export function lowerStorage(
  program: ir.Program,
  plan: BufferPlan & Pick<Plan, "windows" | "currentLane">,
): ir.Program {
  const views = new Map<ir.Variable, Window>(plan.windows.map((window) => [window.view, window]));
  const steps: ir.Statement[] = [];
  const step: Step = (statement) => void steps.push(statement);

  /** Where a place in storage is. Several components of a vector are not a place. */
  function addressOf(node: ir.Expression): Address | undefined {
    const window = windowOf(node, plan);
    if (window) return advance(startOf(window.variable), plan.currentLane, window.stride);
    if (node.kind === "variable") {
      const texture = plan.textures.get(node.variable);
      return texture && startOf(texture);
    }
    if (node.kind !== "field" && node.kind !== "index" && node.kind !== "swizzle") return undefined;
    if (node.kind === "swizzle" && node.components.length > 1) return undefined;
    const base = addressOf(node.base);
    if (!base) return undefined;
    if (node.kind === "index") return partAt(base, node.base.type, lowerValue(node.index));
    const position = node.kind === "field" ? node.field : node.components[0]!;
    return partAt(base, node.base.type, count(position, node.span));
  }

  function lowerValue(node: ir.Expression): ir.Expression {
    if (node.kind === "length") {
      const root = rootVariable(node.base)!;
      return plan.dispatch.lengthOf(views.get(root)?.buffer ?? root);
    }
    const address = addressOf(node);
    return address ? load(address, node.type, node.span, step) : mapOperands(node, lowerValue);
  }

  function lowerStatement(node: ir.Statement): ir.Statement | ir.Block {
    const address = node.kind === "assign" && addressOf(node.place);
    if (address) store(address, lowerValue(node.value), step);
    else step(mapExpressions(node, lowerValue));
    return steps.length === 1 ? steps.pop()! : steps.splice(0);
  }

  const globals = program.globals
    .filter((global) => !plan.textures.has(global))
    .map((global) => views.get(global)?.variable ?? global);
  return mapBodies({ ...program, globals }, (body) => rewriteStatements(body, lowerStatement));
}
