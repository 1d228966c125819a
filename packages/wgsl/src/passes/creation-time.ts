/**
 * WGSL evaluates what it can of constants and overrides while it creates a shader or a pipeline,
 * even in code that never runs, and there an overflow or a division by zero is an error. A `let`
 * is never evaluated early, so reading one gives the operation the meaning it has at run time.
 */
import {
  bool,
  build,
  builtins,
  elementCount,
  isIndexable,
  isInteger,
  mapBodies,
  rewriteExpressions,
} from "@lanewise/core";
import type { BuiltinName, ir, Value } from "@lanewise/core";

/** Passes through a `let` each operand that could make creation fail. Drivers fold it anyway. */
export function deferEarlyErrors(program: ir.Program): ir.Program {
  return mapBodies(program, (body) => {
    const lets = new Map<ir.Expression | ir.Variable, ir.Declare>();

    function defer(node: ir.Expression): ir.Expression {
      const key = node.kind === "variable" ? node.variable : node;
      let declaration = lets.get(key);
      if (!declaration) {
        const name = node.kind === "variable" ? `${node.variable.name}_value` : "operand";
        declaration = build.declare(build.temporary("let", name, node.type, node.span), node);
        lets.set(key, declaration);
      }
      return build.read(declaration.variable, node.span);
    }

    const rewritten = rewriteExpressions(body, (node) => deferRisks(node, defer));
    return lets.size === 0 ? body : [...lets.values(), ...rewritten];
  });
}

type Defer = (node: ir.Expression) => ir.Expression;

function deferRisks(node: ir.Expression, defer: Defer): ir.Expression {
  switch (node.kind) {
    case "convert":
    case "bitcast":
    case "unary":
      return isEarly(node.operand) && !isEarly(node)
        ? { ...node, operand: defer(node.operand) }
        : node;
    case "binary":
      return deferInBinary(node, defer);
    case "conditional": {
      const { condition, whenTrue, whenFalse } = node;
      const isAllEarly = isEarly(condition) && isEarly(whenTrue) && isEarly(whenFalse);
      return isAllEarly ? { ...node, condition: defer(condition) } : node;
    }
    case "index":
      return isEarly(node.index) && !isFixedInRange(node)
        ? { ...node, index: defer(node.index) }
        : node;
    case "builtin": {
      const risk = riskyOperand(node);
      if (risk === undefined) return node;
      return { ...node, operands: node.operands.with(risk, defer(node.operands[risk]!)) };
    }
    default:
      return node;
  }
}

function deferInBinary(node: ir.Binary, defer: Defer): ir.Expression {
  const { operator, left, right } = node;
  if (operator === "&&" || operator === "||") {
    // Tint takes `false && x` for a constant, whatever `x` is.
    return isEarly(left) && !isEarly(right) ? { ...node, left: defer(left) } : node;
  }
  if (!isEarly(right)) return node;
  const isShift = operator === "<<" || operator === ">>";
  const isDivision = (operator === "/" || operator === "%") && isInteger(node.type);
  const isRisky =
    (isShift && !holdsOfEach([right], (count) => count < 32)) ||
    (isDivision && !holdsOfEach([right], (divisor) => divisor !== 0));
  if (isRisky) return { ...node, right: defer(right) };
  if (!isEarly(left) || isEarly(node)) return node;
  return left.kind === "constant"
    ? { ...node, right: defer(right) }
    : { ...node, left: defer(left) };
}

interface Demand {
  /** WGSL checks these operands where all of them are early, whatever the others are. */
  readonly operands: readonly number[];
  readonly holds: (first: number, second: number) => boolean;
}

const isLane: Demand = { operands: [1], holds: (lane) => lane >= 0 && lane < 128 };
const fitsInWord = (offset: number, count: number) => offset + count <= 32;

const DEMANDS: Partial<Record<BuiltinName, Demand>> = {
  clamp: { operands: [1, 2], holds: (low, high) => low <= high },
  smoothstep: { operands: [0, 1], holds: (low, high) => low < high },
  extractBits: { operands: [1, 2], holds: fitsInWord },
  insertBits: { operands: [2, 3], holds: fitsInWord },
  ldexp: { operands: [1], holds: (exponent) => exponent <= 128 },
  subgroupShuffle: isLane,
  subgroupShuffleXor: isLane,
  subgroupShuffleUp: isLane,
  subgroupShuffleDown: isLane,
};

function riskyOperand({ name, operands }: ir.BuiltinCall): number | undefined {
  const demand = DEMANDS[name];
  if (demand) {
    const checked = demand.operands.map((position) => operands[position]!);
    if (checked.every(isEarly) && !holdsOfEach(checked, demand.holds)) return demand.operands[0];
  }
  const isEvaluated = builtins[name].effect === "none" && operands.every(isEarly);
  return isEvaluated ? 0 : undefined;
}

/** Whether the operands are constants, and the test holds of each of their components. */
function holdsOfEach(operands: readonly ir.Expression[], test: Demand["holds"]): boolean {
  if (!operands.every((operand) => operand.kind === "constant")) return false;
  const [first = [], second = []] = operands.map(({ value }) => componentsOf(value));
  return first.every((component, position) => test(component, second[position]!));
}

function componentsOf(value: Value): readonly number[] {
  return (typeof value === "object" ? value : [value]) as readonly number[];
}

function isFixedInRange({ base, index }: ir.IndexAccess): boolean {
  const count = (isIndexable(base.type) && elementCount(base.type)) || Infinity;
  return holdsOfEach([index], (position) => position >= 0 && position < count);
}

/**
 * Whether WGSL may evaluate the node early, and cannot fail at it. Any other operation has a
 * deferred operand by the time that this is asked.
 */
function isEarly(node: ir.Expression): boolean {
  switch (node.kind) {
    case "constant":
      return true;
    case "variable":
      return node.variable.space === "override" || node.variable.space === "constant";
    case "field":
    case "swizzle":
      return isEarly(node.base);
    case "index":
      return isEarly(node.index) && isEarly(node.base);
    case "construct":
      return node.operands.every(isEarly);
    case "convert":
      return node.operand.kind === "variable" && isEarly(node.operand);
    case "unary":
      return node.operator === "!" && isEarly(node.operand);
    case "binary":
      return node.type === bool && isEarly(node.right) && isEarly(node.left);
    default:
      return false;
  }
}
