/** WGSL and GLSL leave open what an index out of range does, so the language's answer is spelt out. */
import { sameExpression } from "../analysis/equality.ts";
import { builtins } from "../builtins/table.ts";
import * as build from "../ir/build.ts";
import type * as ir from "../ir/nodes.ts";
import { elementCount, isIndexable, isScalarOrVector, u32 } from "../ir/types.ts";
import { mapBodies, mapExpressions, mapOperands, rewriteStatements } from "../ir/walk.ts";
import { accessorFor, soleCheckedIndex, type Accessors } from "./accessors.ts";

/**
 * Leaves only `"proven"` indices. A read of a scalar or vector chooses between zero and a read at
 * a clamped index, which costs less than a branch. Larger reads, writes and atomics get an `if`.
 *
 * A check against an unsized array is long, so such a read becomes a call of a small function. The
 * call stands where the read did, which makes this a pass for a backend that is about to print.
 */
export function lowerBounds(program: ir.Program): ir.Program {
  const accessors: Accessors = { definitions: [], byPath: new Map() };
  const lowered = mapBodies(program, (body) => lowerBlock(body, accessors));
  if (accessors.definitions.length === 0) return lowered;
  const added = accessors.definitions.map((each) => ({ ...each, body: lowerBlock(each.body) }));
  return { ...lowered, functions: [...added, ...lowered.functions] };
}

/** Where an expression stands. */
interface Site {
  /** Absent inside an accessor. */
  readonly accessors: Accessors | undefined;
  /** Receives the statements that must run first. */
  readonly before: ir.Statement[];
  /** Checks that an enclosing `if` has made already. */
  readonly passed: readonly Check[];
  /**
   * A proof may rest on the left of `&&` or `||`, or on the condition of a `conditional`. It holds
   * in a `"skippable"` operand, but not in one that is `"eager"`: evaluated whatever they say.
   */
  readonly evaluation: "certain" | "skippable" | "eager";
}

interface Check {
  readonly access: ir.IndexAccess;
  /** The index as a `u32`, cheap enough to repeat. A negative one has become too large. */
  readonly position: ir.Expression;
  readonly test: ir.Expression;
}

type Access = ir.FieldAccess | ir.IndexAccess | ir.Swizzle;

function lowerBlock(block: ir.Block, accessors?: Accessors): ir.Block {
  const site: Site = { accessors, before: [], passed: [], evaluation: "certain" };
  return rewriteStatements(block, (node) => lowerStatement(node, site));
}

function lowerStatement(node: ir.Statement, site: Site): ir.Statement | ir.Block {
  let lowered: ir.Statement;
  if (node.kind === "assign") lowered = lowerAssignment(node, site);
  else if (node.kind !== "declare" && node.kind !== "evaluate") lowered = lowerReads(node, site);
  else if (takesCheckedPlace(node.value)) lowered = lowerPlaceCall(node, node.value, site);
  else lowered = lowerReads(node, site);
  return site.before.length === 0 ? lowered : [...site.before.splice(0), lowered];
}

function lowerReads(node: ir.Statement, site: Site): ir.Statement {
  return mapExpressions(node, (expression) => lowerValue(expression, site));
}

function lowerAssignment(node: ir.Assign, site: Site): ir.Statement {
  if (!isChecked(node.place)) return lowerReads(node, site);
  const checks: Check[] = [];
  const place = lowerChain(node.place, site, checks, "guarded");
  const inside: Site = { ...site, before: [], passed: checks };
  const value = lowerValue(node.value, inside);
  return build.branch(allPass(checks), [...inside.before, { ...node, place, value }]);
}

function takesCheckedPlace(node: ir.Expression): node is ir.BuiltinCall {
  if (node.kind !== "builtin") return false;
  const takesPlace =
    builtins[node.name].effect === "atomic" || node.name === "workgroupUniformLoad";
  return takesPlace && isChecked(node.operands[0]!);
}

/** An atomic is skipped. A barrier cannot be, so it loads from a clamped place to no purpose. */
function lowerPlaceCall(
  node: ir.Declare | ir.Evaluate,
  call: ir.BuiltinCall,
  site: Site,
): ir.Statement {
  const isBarrier = call.name === "workgroupUniformLoad";
  const checks: Check[] = [];
  const operands = call.operands.map((operand, position) =>
    position === 0
      ? lowerChain(operand, site, checks, isBarrier ? "clamped" : "guarded")
      : lowerValue(operand, site),
  );
  const value = { ...call, operands };
  if (node.kind === "evaluate") {
    return isBarrier ? { ...node, value } : build.branch(allPass(checks), [{ ...node, value }]);
  }
  const loaded = build.temporary("let", "loaded", call.type, call.span);
  const load = build.declare(loaded, value);
  if (isBarrier) site.before.push(load);
  return { ...node, value: zeroUnless(checks, isBarrier ? [] : [load], build.read(loaded), site) };
}

function lowerValue(node: ir.Expression, site: Site): ir.Expression {
  switch (node.kind) {
    case "constant":
    case "variable":
      return node;
    case "field":
    case "index":
    case "swizzle":
      return lowerRead(node, site);
    case "conditional": {
      const arm: Site = { ...site, evaluation: "eager" };
      let position = 0;
      return mapOperands(node, (operand) => lowerValue(operand, position++ === 0 ? site : arm));
    }
    case "binary": {
      const isLazy = node.operator === "&&" || node.operator === "||";
      const skippable = isLazy && site.evaluation === "certain";
      const left = lowerValue(node.left, site);
      const right = lowerValue(node.right, skippable ? { ...site, evaluation: "skippable" } : site);
      return left === node.left && right === node.right ? node : { ...node, left, right };
    }
    default:
      return mapOperands(node, (operand) => lowerValue(operand, site));
  }
}

function lowerRead(node: Access, site: Site): ir.Expression {
  const whole = node.kind === "swizzle" ? node.base : node;
  if (whole.kind === "variable") return node;
  const sole = soleCheckedIndex(whole);
  if (sole && site.accessors && !site.passed.some(({ access }) => covers(access, sole))) {
    const index = unsigned(lowerValue(sole.index, site));
    const value = build.call(accessorFor(whole, site.accessors), [index], node.span);
    return node.kind === "swizzle" ? { ...node, base: value } : value;
  }

  const checks: Check[] = [];
  // Parts of a checked read may move before the statement, where nothing skips them.
  const mayMove = site.evaluation === "skippable" && isChecked(node);
  const from: Site = mayMove ? { ...site, evaluation: "eager" } : site;
  const isSelectable = isScalarOrVector(node.type);
  const value = lowerChain(node, from, checks, isSelectable ? "clamped" : "guarded");
  if (checks.length === 0) return value;
  if (!isSelectable) return zeroUnless(checks, [], value, site);
  return build.conditional(allPass(checks), value, build.zero(node.type, node.span), node.span);
}

/** Lowers a chain of accesses as a whole, and adds to `checks` what makes it count. */
function lowerChain(
  node: ir.Expression,
  site: Site,
  checks: Check[],
  use: "clamped" | "guarded",
): ir.Expression {
  if (!isAccess(node)) return lowerValue(node, site);
  const base = lowerChain(node.base, site, checks, use);
  if (node.kind !== "index") return base === node.base ? node : { ...node, base };
  const index = lowerIndex(node, site, checks, use);
  if (base === node.base && index === node.index && node.bounds === "proven") return node;
  return { ...node, base, index, bounds: "proven" };
}

function lowerIndex(
  access: ir.IndexAccess,
  site: Site,
  checks: Check[],
  use: "clamped" | "guarded",
): ir.Expression {
  const passed = site.passed.find((check) => covers(check.access, access));
  if (passed) return passed.position;
  const index = lowerValue(access.index, site);
  if (isPlainlyInRange(access)) return index;
  if (access.bounds === "proven" && site.evaluation !== "eager") return index;
  if (access.bounds !== "checked") return clamp(unsigned(index), access);

  const position = repeatable(unsigned(index), site);
  const comparison = build.binary("<", position, limitOf(access));
  const isTestedTwice = use === "clamped" && countOf(access) === undefined;
  const test = isTestedTwice ? named("in_range", comparison, site) : comparison;
  checks.push({ access, position, test });
  if (use === "guarded") return position;
  if (countOf(access) !== undefined) return clamp(position, access);
  // An empty array has no last element to clamp to, but its buffer always holds a first one.
  return build.conditional(test, position, build.zero(u32, access.span));
}

function clamp(position: ir.Expression, access: ir.IndexAccess): ir.Expression {
  const { span } = access;
  const count = countOf(access);
  const last =
    count === undefined
      ? build.binary("-", limitOf(access), build.constant(u32, 1, span))
      : build.constant(u32, count - 1, span);
  return build.builtin("min", u32, [position, last], span);
}

/** The value, computed after `steps`, where every check passes; and zero otherwise. */
function zeroUnless(
  checks: readonly Check[],
  steps: ir.Block,
  value: ir.Expression,
  site: Site,
): ir.Expression {
  const { type, span } = value;
  const element = build.temporary("var", "element", type, span);
  site.before.push(
    build.declare(element, build.zero(type, span)),
    build.branch(allPass(checks), [...steps, build.assign(build.read(element), value)]),
  );
  return build.read(element);
}

/** Every test is safe to make, so none needs the branch that `&&` is. */
function allPass(checks: readonly Check[]): ir.Expression {
  return checks.map(({ test }) => test).reduce((all, test) => build.binary("&", all, test));
}

function repeatable(position: ir.Expression, site: Site): ir.Expression {
  let root = position.kind === "convert" ? position.operand : position;
  while (root.kind === "field" || root.kind === "swizzle") root = root.base;
  if (root.kind === "variable" || root.kind === "constant") return position;
  return named("index", position, site);
}

function named(name: string, value: ir.Expression, site: Site): ir.Expression {
  const variable = build.temporary("let", name, value.type, value.span);
  site.before.push(build.declare(variable, value));
  return build.read(variable);
}

function unsigned(index: ir.Expression): ir.Expression {
  if (index.type === u32) return index;
  if (index.kind !== "constant") return build.convert(u32, index);
  return build.constant(u32, (index.value as number) >>> 0, index.span);
}

function isAccess(node: ir.Expression): node is Access {
  return node.kind === "field" || node.kind === "index" || node.kind === "swizzle";
}

function isChecked(node: ir.Expression): boolean {
  for (; isAccess(node); node = node.base) {
    if (node.kind === "index" && node.bounds === "checked" && !isPlainlyInRange(node)) return true;
  }
  return false;
}

function isPlainlyInRange(access: ir.IndexAccess): boolean {
  const { index } = access;
  if (index.kind !== "constant") return false;
  return (index.value as number) >>> 0 < (countOf(access) ?? 0);
}

/** Whether the second access is in range whenever the first is. */
function covers(first: ir.IndexAccess, second: ir.IndexAccess): boolean {
  return (
    sameExpression(first.index, second.index) && sameExpression(limitOf(first), limitOf(second))
  );
}

function countOf({ base }: ir.IndexAccess): number | undefined {
  return isIndexable(base.type) ? elementCount(base.type) : undefined;
}

function limitOf(access: ir.IndexAccess): ir.Expression {
  const count = countOf(access);
  return count === undefined ? build.length(access.base) : build.constant(u32, count, access.span);
}
