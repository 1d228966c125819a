/** Calls of the texture functions, whose texture decides their other operands (Rule 12.5). */
import type { TextureRole } from "../../builtins/builtin.ts";
import type { BuiltinName } from "../../builtins/table.ts";
import { signaturesFor } from "../../builtins/texture-operands.ts";
import * as build from "../../ir/build.ts";
import type * as ir from "../../ir/nodes.ts";
import { isInteger, type Type } from "../../ir/types.ts";
import { coerce, mismatch } from "../expressions/coerce.ts";
import { askAnyInteger } from "../expressions/numbers.ts";
import { withBits } from "../expressions/bits.ts";
import type { Body } from "../model/body.ts";
import { describe, isFailed, typed, type Invocation, type Operand } from "../model/operand.ts";
import { finishBuiltin } from "./builtins.ts";

const CONSTANT_RANGES: Partial<Record<TextureRole, readonly [number, number]>> = {
  offset: [-8, 7],
  component: [0, 3],
};

export function callTextureFunction(
  body: Body,
  name: BuiltinName,
  { operands, span }: Invocation,
): Operand {
  if (operands.some(isFailed)) return body.fail(span);
  const texture = operands.find(
    (operand) => operand.kind === "typed" && operand.expression.type.kind === "texture",
  );
  const signatures = texture?.kind === "typed" ? signaturesFor(name, texture.expression) : [];
  const blamed = texture ?? operands[0];
  if (signatures.length === 0) {
    return body.report(
      "TEXTURE_KIND",
      blamed?.span ?? span,
      name,
      blamed ? describe(blamed) : "nothing",
    );
  }
  const signature = signatures.find(({ parameters }) => parameters.length === operands.length);
  if (!signature) {
    return body.report("TEXTURE_OPERANDS", span, name, describe(texture!), signatures[0]!.roles!);
  }
  const values = signature.parameters.map((type, at) =>
    meet(body, operands[at]!, type, signature.roles![at]!),
  );
  if (!values.every((value) => !!value)) return body.fail(span);
  return finishBuiltin(body, build.builtin(name, signature.result, values, span), undefined);
}

function meet(
  body: Body,
  given: Operand,
  type: Type,
  role: TextureRole,
): ir.Expression | undefined {
  const why = { span: given.span, message: `This is the \`${role}\`.` };
  if (type.kind === "texture" || type.kind === "sampler") {
    const fits = given.kind === "typed" && given.expression.type === type;
    return fits ? given.expression : void mismatch(body, given, type, why);
  }
  const takesEither = isInteger(type) && role !== "value" && given.kind === "typed";
  const number = takesEither ? askAnyInteger(given, given.span).expression : undefined;
  const operand =
    number && isInteger(number.type)
      ? typed(withBits(number, "i32"), undefined, given.span)
      : given;
  const value = coerce(body, operand, type, why);
  if (value.kind === "failed") return undefined;
  const { expression } = value;
  const [least, most] = CONSTANT_RANGES[role] ?? [];
  if (least === undefined || most === undefined) return expression;
  const isInRange =
    expression.kind === "constant" &&
    [expression.value].flat().every((part) => Number(part) >= least && Number(part) <= most);
  return isInRange
    ? expression
    : void body.report("TEXTURE_CONSTANT", given.span, role, least, most);
}
