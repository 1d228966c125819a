/** Array and object literals, which stay lists of operands until their use gives them a type. */
import type { Type } from "../../ir/types.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { isFailed, typed, type Operand } from "../model/operand.ts";
import { elementsOf, fieldsOf } from "./access.ts";
import { materialize } from "./coerce.ts";
import { detach, inOrder } from "./order.ts";

/** Checks arguments or elements in order, with each spread opened up. */
export function checkSpreadable(
  body: Body,
  nodes: readonly syntax.Argument[],
  hintFor: (position: number) => Type | undefined,
  isPlace?: (operand: Operand, position: number) => boolean,
): Operand[] {
  const operands = inOrder(
    body,
    nodes,
    (node, position) => {
      if (node.kind !== "spread") return body.check(node, hintFor(position));
      const items = elementsOf(body, body.check(node.value));
      return items ? { kind: "list", span: node.span, items } : body.fail(node.span);
    },
    isPlace,
  );
  if (!nodes.some(({ kind }) => kind === "spread")) return operands;
  return operands.flatMap((operand, position) =>
    nodes[position]!.kind === "spread" && operand.kind === "list" ? operand.items : [operand],
  );
}

export function checkArrayLiteral(
  body: Body,
  node: syntax.ArrayLiteral,
  hint: Type | undefined,
): Operand {
  const { elements, span } = node;
  if (!elements.every((element) => !!element)) return body.report("ARRAY_HOLE", span);
  const [only] = elements;
  if (only?.kind === "spread" && elements.length === 1) {
    const whole = body.check(only.value);
    if (whole.kind === "typed" && whole.expression.type.kind === "array") {
      const copy = materialize(body, whole);
      return copy.kind === "failed"
        ? copy
        : { ...typed(detach(body, copy.expression), copy.open, span), copied: false };
    }
    const items = elementsOf(body, whole);
    return items ? { kind: "list", span, items } : body.fail(span);
  }
  const items = checkSpreadable(body, elements, (position) => {
    if (hint?.kind === "array") return hint.element;
    return hint?.kind === "struct" ? hint.fields[position]?.type : undefined;
  });
  return items.some(isFailed) ? body.fail(span) : { kind: "list", span, items };
}

export function checkObjectLiteral(
  body: Body,
  node: syntax.ObjectLiteral,
  hint: Type | undefined,
): Operand {
  const { properties, span } = node;
  const hints = hint?.kind === "struct" ? hint.fields : [];
  const values = inOrder(body, properties, (property): Operand => {
    if (property.kind === "objectProperty") {
      const { name } = property;
      body.sightings?.push(hint ? { kind: "member", name, base: hint } : { kind: "key", name });
      const field = hints.find((candidate) => candidate.name === name.name);
      return body.check(property.value, field?.type);
    }
    const whole = body.check(property.value);
    const fields = fieldsOf(body, whole);
    if (!fields) return body.fail(span);
    const type = whole.kind === "typed" ? whole.expression.type : undefined;
    const like = type?.kind === "struct" ? type : undefined;
    return { kind: "fields", span, fields, written: [], like };
  });
  const fields = new Map<string, Operand>();
  const written = new Map<string, syntax.Identifier>();
  let like;
  for (const [position, property] of properties.entries()) {
    const value = values[position]!;
    if (value.kind === "failed") return value;
    if (property.kind === "objectProperty") {
      const { name } = property;
      const earlier = written.get(name.name);
      if (earlier) return body.report("DUPLICATE_NAME", name.span, name.span, earlier.span);
      written.set(name.name, name);
      fields.set(name.name, value);
    } else if (value.kind === "fields") {
      like ??= value.like;
      for (const [name, field] of value.fields) fields.set(name, field);
    }
  }
  if (like?.fields.length !== fields.size) like = undefined;
  return { kind: "fields", span, fields, written: [...written.values()], like };
}
