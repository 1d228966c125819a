/** Turns expressions into terms. */
import type * as ir from "../../ir/nodes.ts";
import { isInteger, isScalarOrVector, type Type } from "../../ir/types.ts";
import { isGlobal, isMutable, rootVariable } from "../../ir/walk.ts";
import { SIGNED, UNSIGNED, type Interval } from "./intervals.ts";
import { derive, unknownTerm, type Term } from "./terms.ts";

/** A term for each component of a vector, and one for a value of any other type. */
export type Terms = readonly Term[];

export interface Environment {
  /** What each variable holds at the statement in hand. One that is missing could hold anything. */
  readonly values: Map<ir.Variable, Terms>;
  readonly lengths: Map<ir.Variable, Term>;
  readonly numbers: Map<number, Term>;
}

const TRUTH: Interval = { low: 0, high: 1 };
/** Every element takes four bytes or more, and no device binds 8 GiB. */
const LENGTHS: Interval = { low: 0, high: SIGNED.high };

export function limitsOf(type: Type): Interval {
  if (!isScalarOrVector(type)) return UNSIGNED;
  if (type.scalar === "bool") return TRUTH;
  return type.scalar === "i32" ? SIGNED : UNSIGNED;
}

function perComponent(type: Type, make: (component: number) => Term): Terms {
  const terms = [make(0)];
  while (type.kind === "vector" && terms.length < type.size) terms.push(make(terms.length));
  return terms;
}

export function unknownTerms(type: Type): Terms {
  return perComponent(type, () => unknownTerm(limitsOf(type)));
}

/** Floats say nothing about an index, so nothing is kept of them. */
export function isTracked(type: Type): boolean {
  return type.kind !== "matrix" && !(isScalarOrVector(type) && type.scalar === "f32");
}

export function numberTerm(value: number, { numbers }: Environment): Term {
  let term = numbers.get(value);
  if (!term) numbers.set(value, (term = unknownTerm({ low: value, high: value })));
  return term;
}

export function lengthTerm(array: ir.Expression, environment: Environment): Term {
  // A buffer has one unsized array at most, whose length stays as its elements change.
  const buffer = rootVariable(array)!;
  if (!environment.lengths.has(buffer)) environment.lengths.set(buffer, unknownTerm(LENGTHS));
  return environment.lengths.get(buffer)!;
}

export function evaluate(node: ir.Expression, environment: Environment): Terms {
  const { type } = node;
  if (!isTracked(type)) return unknownTerms(type);
  switch (node.kind) {
    case "constant": {
      if (!isScalarOrVector(type)) return unknownTerms(type);
      return [node.value].flat().map((value) => numberTerm(Number(value), environment));
    }
    case "variable":
      return valueOf(node.variable, environment);
    case "field":
      return partOf(node, numberTerm(node.field, environment), environment);
    case "index":
      if (node.base.type.kind === "vector" || node.bounds === "contained") {
        return unknownTerms(type);
      }
      return partOf(node, evaluate(node.index, environment)[0]!, environment);
    case "swizzle": {
      const base = evaluate(node.base, environment);
      return node.components.map((component) => base[component]!);
    }
    case "length":
      return [lengthTerm(node.base, environment)];
    case "construct": {
      if (type.kind !== "vector") return unknownTerms(type);
      const parts = node.operands.flatMap((operand) => evaluate(operand, environment));
      return perComponent(type, (component) => parts[component] ?? parts[0]!);
    }
    case "convert":
    case "bitcast":
      if (!isInteger(type) || !isTracked(node.operand.type)) return unknownTerms(type);
      return evaluate(node.operand, environment).map((term) => apply("convert", type, term));
    case "unary": {
      const operand = evaluate(node.operand, environment);
      if (node.operator === "!") return operand.map(not);
      if (node.operator === "~") return unknownTerms(type);
      return operand.map((term) => apply("-", type, numberTerm(0, environment), term));
    }
    case "binary":
      return evaluateBinary(node, environment);
    case "conditional":
      return either(node.whenTrue, node.whenFalse, environment);
    case "builtin":
      return evaluateBuiltin(node, environment);
    case "call":
      return unknownTerms(type);
  }
}

function valueOf(variable: ir.Variable, { values }: Environment): Terms {
  let terms = values.get(variable);
  if (!terms) {
    terms = unknownTerms(variable.type);
    if (isGlobal(variable) && !isMutable(variable)) values.set(variable, terms);
  }
  return terms;
}

function partOf(node: ir.FieldAccess | ir.IndexAccess, position: Term, environment: Environment) {
  const [whole] = evaluate(node.base, environment);
  const limits = limitsOf(node.type);
  return perComponent(node.type, (component) =>
    derive(`part ${component}`, limits, whole!, position),
  );
}

export function apply(operation: string, type: Type, left: Term, right?: Term): Term {
  return derive(operation, limitsOf(type), left, right);
}

function not(term: Term): Term {
  return derive("!", TRUTH, term);
}

function evaluateBinary(node: ir.Binary, environment: Environment): Terms {
  const { operator, type } = node;
  if (!isTracked(node.left.type)) return unknownTerms(type);
  const lefts = evaluate(node.left, environment);
  const rights = evaluate(node.right, environment);
  return perComponent(type, (component) => {
    const left = lefts[component]!;
    const right = rights[component]!;
    switch (operator) {
      case ">":
        return apply("<", type, right, left);
      case ">=":
        return not(apply("<", type, left, right));
      case "<=":
        return not(apply("<", type, right, left));
      case "!=":
        return not(apply("==", type, left, right));
      default:
        return apply(operator, type, left, right);
    }
  });
}

function either(first: ir.Expression, second: ir.Expression, environment: Environment): Terms {
  const others = evaluate(second, environment);
  // Each choice is a term of its own, since its condition is no part of it.
  return evaluate(first, environment).map((left, component) => ({
    ...unknownTerm(limitsOf(first.type)),
    operation: "either",
    left,
    right: others[component],
  }));
}

function evaluateBuiltin(
  { name, type, operands }: ir.BuiltinCall,
  environment: Environment,
): Terms {
  const evaluated = () => operands.map((operand) => evaluate(operand, environment));
  switch (name) {
    case "select":
      return either(operands[0]!, operands[1]!, environment);
    case "all":
    case "any": {
      const operator = name === "all" ? "&&" : "||";
      return [evaluated()[0]!.reduce((left, right) => apply(operator, type, left, right))];
    }
    case "clamp": {
      const [values, lows, highs] = evaluated();
      return values!.map((value, at) =>
        apply("min", type, apply("max", type, value, lows![at]), highs![at]),
      );
    }
    case "min":
    case "max":
    case "abs":
    case "countOneBits":
    case "countLeadingZeros":
    case "countTrailingZeros": {
      const [lefts, rights] = evaluated();
      return lefts!.map((left, component) => apply(name, type, left, rights?.[component]));
    }
    default:
      return unknownTerms(type);
  }
}
