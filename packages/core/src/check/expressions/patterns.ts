/** Takes values apart (Rule 3.9). */
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { failed, type Operand } from "../model/operand.ts";
import { cheapToRepeat, elementsOf, fieldsOf } from "./access.ts";

/** The first `count` elements, then a list of the rest. What is missing is reported, and failed. */
export function splitElements(
  body: Body,
  whole: Operand,
  count: number,
  span: Span,
): { readonly elements: readonly Operand[]; readonly rest: Operand } {
  const items = elementsOf(body, whole);
  if (items && items.length >= count) {
    return { elements: items, rest: { kind: "list", span, items: items.slice(count) } };
  }
  if (items) body.report("PATTERN_TOO_LONG", span, count, items.length);
  return { elements: Array.from({ length: count }, () => failed(span)), rest: failed(span) };
}

/** An object of the fields that are not among `taken`. */
export function restOfFields(
  body: Body,
  whole: Operand,
  taken: readonly string[],
  span: Span,
): Operand {
  const all = fieldsOf(body, whole);
  if (!all) return body.fail(span);
  const fields = new Map([...all].filter(([name]) => !taken.includes(name)));
  return { kind: "fields", span, fields, written: [] };
}

/** Calls `bind` with each name of a declaration's pattern and the part that it stands for. */
export function destructure(
  body: Body,
  pattern: syntax.Pattern,
  value: Operand,
  bind: (name: syntax.Identifier, part: Operand) => void,
): void {
  switch (pattern.kind) {
    case "identifier":
      return bind(pattern, value);
    case "objectPattern": {
      const whole = value.kind === "typed" ? cheapToRepeat(body, value) : value;
      for (const { name, pattern: inner } of pattern.properties) {
        destructure(body, inner, body.member(whole, name, name.span), bind);
      }
      const taken = pattern.properties.map(({ name }) => name.name);
      if (pattern.rest) bind(pattern.rest, restOfFields(body, whole, taken, pattern.rest.span));
      return;
    }
    case "arrayPattern": {
      const { elements, rest } = splitElements(body, value, pattern.elements.length, pattern.span);
      pattern.elements.forEach(
        (inner, at) => inner && destructure(body, inner, elements[at]!, bind),
      );
      if (pattern.rest) bind(pattern.rest, rest);
      return;
    }
    case "error":
      body.fail(pattern.span);
  }
}
