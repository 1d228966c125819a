/** Infers a call's type arguments (Rule 8.3). */
import { scalarType } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import { naturalType } from "../expressions/coerce.ts";
import { commonOpen, isAdaptable } from "../expressions/numbers.ts";
import { Body } from "../model/body.ts";
import type { Open } from "../model/inference.ts";
import type { Invocation, Operand } from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import { inferFrom } from "../types/match.ts";
import { bindTypeParameters, resolveArgument } from "../types/resolve.ts";

export type GenericSignature = Pick<
  syntax.FunctionLike,
  "typeParameters" | "parameters" | "result"
>;

export interface TypeBindings {
  readonly scope: Scope;
  /** The result has the type of some inferred numbers, and is inferred along with them. */
  readonly resultOpen?: Open | undefined;
  /** The type parameters that are integers only because of how the caller uses its numbers. */
  readonly byDemand?: ReadonlySet<string>;
}

export function bareName(node: syntax.TypeNode | undefined): string | undefined {
  return node?.kind === "reference" && node.arguments.length === 0 ? node.name.name : undefined;
}

function isFirm(operand: Operand): boolean {
  if (operand.kind === "list") return operand.items.some(isFirm);
  return operand.kind === "typed" && !operand.open;
}

/**
 * Arguments with types of their own decide first, then the use of the result, then plain numbers.
 * A parameter that only a callback's result decides stays unknown until that is called.
 */
export function bindGenerics(
  body: Body,
  outer: Scope,
  signature: GenericSignature,
  call: Invocation,
): TypeBindings | undefined {
  const { typeParameters, parameters, result } = signature;
  const scope = bindTypeParameters(outer, typeParameters, call.typeArguments);
  if (typeParameters.length === 0) return { scope };
  const literals = call.operands.filter(({ kind }) => kind === "list" || kind === "fields");
  if (!literals.every((literal) => naturalType(body, literal))) return undefined;
  const quiet = new Body(body.compilation, scope, body.inference);
  const learn = (wanted: (operand: Operand) => boolean) =>
    call.operands.forEach((operand, position) => {
      if (!wanted(operand)) return;
      inferFrom(quiet, scope, parameters[position]?.type, naturalType(quiet, operand));
    });
  learn(isFirm);
  let resultOpen: Open | undefined;
  const byDemand = new Set<string>();
  for (const { name } of typeParameters) {
    const symbol = scope.types.get(name.name);
    if (symbol?.kind !== "parameter" || symbol.argument !== undefined) continue;
    const numbers = call.operands.filter((_, at) => bareName(parameters[at]?.type) === name.name);
    const isNumber = (operand: Operand) =>
      isAdaptable(operand) &&
      (operand.kind !== "typed" || operand.expression.type.kind === "scalar");
    if (numbers.length === 0 || !numbers.every(isNumber)) continue;
    const isResult = bareName(result) === name.name;
    if (!isResult && numbers.every(({ kind }) => kind === "plain")) continue;
    const open = commonOpen(body, numbers, call.site, call.hint);
    symbol.argument = scalarType(open.scalar);
    if (isResult) resultOpen = open;
    if (open.scalar !== "f32") byDemand.add(name.name);
  }
  inferFrom(quiet, scope, result, call.hint);
  learn((operand) => !isFirm(operand));
  for (const parameter of typeParameters) {
    const symbol = scope.types.get(parameter.name.name);
    if (symbol?.kind === "parameter" && parameter.default) {
      symbol.argument ??= resolveArgument(quiet, parameter.default);
    }
  }
  return { scope, resultOpen, byDemand };
}
