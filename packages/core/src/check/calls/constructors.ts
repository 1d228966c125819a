/** Calls of types, which construct and convert as in WGSL (Rules 2.9 and 4.6). */
import * as build from "../../ir/build.ts";
import { fold } from "../../ir/fold.ts";
import type * as ir from "../../ir/nodes.ts";
import {
  bool,
  f32,
  isScalarOrVector,
  scalarType,
  u32,
  vectorType,
  withScalar,
  type MatrixType,
  type ScalarType,
  type Type,
  type VectorType,
} from "../../ir/types.ts";
import { convertValue } from "../../builtins/operators.ts";
import type { Span } from "../../source.ts";
import { coerce, materialize, materializeOpen, mismatch } from "../expressions/coerce.ts";
import { asBits, fits, typeNumber } from "../expressions/numbers.ts";
import { detach, share } from "../expressions/order.ts";
import { refuseSuspects, signedFloat } from "../expressions/wrapping.ts";
import type { Body } from "../model/body.ts";
import { describe, isFailed, typed, type Invocation, type Operand } from "../model/operand.ts";
import { requireValueType } from "../types/composite.ts";

export function construct(body: Body, type: Type, call: Invocation): Operand {
  const { span } = call;
  const operands = call.lenient ? call.operands.slice(0, 1) : call.operands;
  if (operands.some(isFailed) || !requireValueType(body, type, span)) return body.fail(span);
  if (operands.length === 0) return typed(build.zero(type, span));
  switch (type.kind) {
    case "scalar":
      if (operands.length === 1) return convertScalar(body, type, operands[0]!, span);
      return body.report("COMPONENT_COUNT", span, type, 1, operands.length);
    case "vector":
      return constructVector(body, type, operands, span);
    case "matrix":
      return constructMatrix(body, type, operands, span);
    case "array":
      if (operands.length === type.length) {
        return coerce(body, { kind: "list", span, items: operands }, type);
      }
      return body.report("COMPONENT_COUNT", span, type, type.length!, operands.length);
    case "struct":
      if (operands.length !== type.fields.length) {
        return body.report("COMPONENT_COUNT", span, type, type.fields.length, operands.length);
      }
      return fromParts(
        type,
        type.fields.map((field, at) => coerce(body, operands[at]!, field.type)),
        span,
      );
    default:
      return body.fail(span);
  }
}

/** The result of a constructor is a new value, even where it converts nothing. */
function fresh(body: Body, value: ir.Expression, span: Span): Operand {
  return typed(detach(body, fold(value)), undefined, span);
}

function fromParts(type: Type, parts: readonly Operand[], span: Span): Operand {
  if (!parts.every((part) => part.kind === "typed")) return { kind: "failed", span };
  const operands = parts.map(({ expression }) => expression);
  return typed(fold(build.construct(type, operands, span)));
}

function convertScalar(body: Body, type: ScalarType, operand: Operand, span: Span): Operand {
  if (operand.kind === "plain") {
    const number = asBits(operand, type.scalar);
    if (type === f32 || fits(number, type.scalar)) {
      return typeNumber(body, { ...number, span }, type.scalar);
    }
    const value =
      type === bool ? number.value !== 0 : convertValue(f32, type, Math.fround(number.value));
    return typed(build.constant(type, value, span));
  }
  const value = materialize(body, operand);
  if (value.kind === "failed") return value;
  if (value.expression.type.kind !== "scalar") return mismatch(body, value, type);
  const signed = type === f32 && signedFloat(body, value.expression);
  if (signed) return typed(signed, undefined, span);
  if (type === f32 && refuseSuspects(body, [value.expression], true)) return body.fail(span);
  return fresh(body, build.convert(type, value.expression, span), span);
}

function constructVector(
  body: Body,
  type: VectorType,
  operands: readonly Operand[],
  span: Span,
): Operand {
  const [first] = operands;
  const only = operands.length === 1 && first?.kind === "typed" ? first.expression : undefined;
  if (only?.type.kind === "vector" && only.type.size === type.size) {
    return fresh(body, build.convert(type, only, span), span);
  }
  let count = 0;
  const parts = operands.map((operand) => {
    const given = operand.kind === "typed" ? operand.expression.type : undefined;
    count += given?.kind === "vector" ? given.size : 1;
    const wanted =
      given?.kind === "vector" ? vectorType(type.scalar, given.size) : scalarType(type.scalar);
    return coerce(body, operand, wanted);
  });
  if (count !== type.size && count !== 1 && !parts.some(isFailed)) {
    return body.report("COMPONENT_COUNT", span, type, type.size, count);
  }
  return fromParts(type, parts, span);
}

function constructMatrix(
  body: Body,
  type: MatrixType,
  operands: readonly Operand[],
  span: Span,
): Operand {
  const { columns, rows } = type;
  const column = vectorType("f32", rows);
  const positions = (length: number) => Array.from({ length }, (_, position) => position);
  const [first] = operands;
  const source = operands.length === 1 && first?.kind === "typed" ? first.expression : undefined;
  if (source?.type === type) return fresh(body, source, span);
  if (
    source?.type.kind === "matrix" &&
    source.type.columns >= columns &&
    source.type.rows >= rows
  ) {
    const whole = share(body, source);
    const corner = positions(columns).map((at) =>
      typed(fold(build.swizzle(fold(build.part(whole, at)), positions(rows)))),
    );
    return fromParts(type, corner, span);
  }
  if (operands.length === columns) {
    return fromParts(
      type,
      operands.map((operand) => coerce(body, operand, column)),
      span,
    );
  }
  if (operands.length !== columns * rows) {
    return body.report("COMPONENT_COUNT", span, type, columns * rows, operands.length);
  }
  const numbers = operands.map((operand) => coerce(body, operand, f32));
  const parts = positions(columns).map((at) =>
    fromParts(column, numbers.slice(at * rows, (at + 1) * rows), span),
  );
  return fromParts(type, parts, span);
}

/** `bitcast<T>(value)`. */
export function bitcast(body: Body, call: Invocation): Operand {
  const { operands, typeArguments, span } = call;
  const [type] = typeArguments;
  if (
    typeArguments.length !== 1 ||
    typeof type !== "object" ||
    !isScalarOrVector(type) ||
    type.scalar === "bool"
  ) {
    return body.report("TYPE_ARGUMENTS", span, "bitcast", "bitcast<u32>(x)");
  }
  const [operand] = operands;
  if (!operand || operands.length > 1) {
    return body.report("ARGUMENT_COUNT", span, "bitcast", 1, 1, operands.length);
  }
  const bits = operand.kind === "plain" ? asBits(operand, "u32") : operand;
  const value =
    bits.kind === "plain" && fits(bits, "u32")
      ? coerce(body, bits, u32)
      : materializeOpen(body, bits, call.site);
  if (value.kind === "failed") return value;
  const from = value.expression.type;
  const sizeOf = (shape: Type) => (shape.kind === "vector" ? shape.size : 1);
  if (!isScalarOrVector(from) || from.scalar === "bool" || sizeOf(from) !== sizeOf(type)) {
    const argument = { span: operand.span, description: describe(value), type: undefined };
    const choices = (["f32", "i32", "u32"] as const).map((scalar) => withScalar(type, scalar));
    return body.report("ARGUMENT_TYPE", operand.span, "bitcast", "value", argument, choices);
  }
  return fresh(body, build.bitcast(type, value.expression, span), span);
}
