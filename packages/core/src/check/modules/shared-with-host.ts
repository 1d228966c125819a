/** The constants and types that a file exports, which its host can import too (Rule 1.7). */
import { knownValue } from "../../ir/fold.ts";
import type { Type } from "../../ir/types.ts";
import type { Value } from "../../ir/values.ts";
import type { Body } from "../model/body.ts";
import { meaningOf } from "../model/names.ts";
import type { Operand } from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";

/** As the host writes it: a vector or matrix is a flat array, and a struct or enum an object. */
export type HostConstant =
  | number
  | boolean
  | readonly HostConstant[]
  | { readonly [name: string]: HostConstant };

export interface SharedWithHost {
  readonly constants: ReadonlyMap<string, HostConstant>;
  readonly types: ReadonlyMap<string, Type>;
}

export function sharedWithHost(body: Body, exports: Scope): SharedWithHost {
  const types = new Map<string, Type>();
  for (const [name, symbol] of exports.types) {
    const type = symbol.kind === "declared" && symbol.instances.get("");
    if (typeof type === "object" && type.kind !== "void") types.set(name, type);
  }
  return { constants: constantsIn(body, exports), types };
}

function constantsIn(body: Body, scope: Scope): Map<string, HostConstant> {
  const constants = new Map<string, HostConstant>();
  for (const [name, binding] of scope.values) {
    const constant = constantOf(body, meaningOf(body, binding, binding.span));
    if (constant !== undefined) constants.set(name, constant);
  }
  return constants;
}

function constantOf(body: Body, operand: Operand): HostConstant | undefined {
  switch (operand.kind) {
    case "plain":
      return operand.value;
    case "typed": {
      const value = knownValue(operand.expression);
      return value === undefined ? undefined : hostForm(operand.expression.type, value);
    }
    case "list": {
      const items = operand.items.map((item) => constantOf(body, item));
      return items.every((item) => item !== undefined) ? items : undefined;
    }
    case "fields": {
      const fields = [...operand.fields].map(([name, field]) => [name, constantOf(body, field)]);
      return fields.every(([, field]) => field !== undefined)
        ? Object.fromEntries(fields)
        : undefined;
    }
    case "type":
      return operand.symbol.kind === "enum"
        ? Object.fromEntries(constantsIn(body, operand.symbol.members))
        : undefined;
    default:
      return undefined;
  }
}

function hostForm(type: Type, value: Value): HostConstant {
  if (typeof value !== "object") return value;
  if (type.kind === "array") return value.map((element) => hostForm(type.element, element));
  if (type.kind !== "struct") return value.flat();
  const fields = type.fields.map(
    (field, position) => [field.name, hostForm(field.type, value[position]!)] as const,
  );
  return type.tuple ? fields.map(([, field]) => field) : Object.fromEntries(fields);
}
