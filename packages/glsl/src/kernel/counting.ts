/** The `u32` arithmetic and the counted loops that addresses and lanes are written with. */
import { build, fold, u32, type ir, type Span, type Step } from "@lanewise/core";

/** Longer repetitions are loops, so that the text grows with a type and not with its size. */
const MOST_UNROLLED = 4;

export function count(value: number, span: Span): ir.Constant {
  return build.constant(u32, value, span);
}

/** `left operator right`, folded, and with no operation that changes nothing. */
export function compute(
  left: ir.Expression,
  operator: ir.BinaryOperator,
  right: ir.Expression | number,
): ir.Expression {
  const operand = typeof right === "number" ? count(right, left.span) : right;
  const identity = operator === "+" ? 0 : operator === "*" || operator === "/" ? 1 : undefined;
  if (operand.kind === "constant" && operand.value === identity) return left;
  if (operator === "+" && left.kind === "constant" && left.value === 0) return operand;
  // Integer division is slow on every GPU, and not every driver sees a power of two in it.
  const shift = typeof right === "number" ? Math.log2(right) : NaN;
  if (operator === "/" && Number.isInteger(shift)) return compute(left, ">>", shift);
  if (operator === "%" && Number.isInteger(shift)) return compute(left, "&", 2 ** shift - 1);
  return fold(build.binary(operator, left, operand));
}

/** Runs `body` with `counter`, which is zero beforehand, at each number below `limit`. */
export function countUp(counter: ir.Variable, limit: number, body: ir.Block): ir.Loop {
  const { span } = counter;
  const label = { name: counter.name };
  const current = build.read(counter);
  const isDone = build.unary("!", compute(current, "<", limit));
  return {
    kind: "loop",
    span,
    label,
    body: [build.branch(isDone, [{ kind: "break", span, label }]), ...body],
    continuing: [build.assign(current, compute(current, "+", 1))],
  };
}

/** Adds the statements that `each` gives for every position below `times`. */
export function repeat(
  times: number,
  span: Span,
  step: Step,
  each: (position: ir.Expression, step: Step) => void,
): void {
  if (times <= MOST_UNROLLED) {
    for (let position = 0; position < times; position++) each(count(position, span), step);
    return;
  }
  const counter = build.temporary("var", "position", u32, span);
  const body: ir.Statement[] = [];
  each(build.read(counter), (statement) => void body.push(statement));
  step(build.declare(counter, count(0, span)));
  step(countUp(counter, times, body));
}
