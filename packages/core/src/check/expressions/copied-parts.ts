/**
 * `{ inner }` and `new Holder(inner)` are fresh, but the structs and arrays that they hold are not.
 * This follows those parts through literals, fields and results, for `copies.ts` (Rule 6.2).
 */
import type * as ir from "../../ir/nodes.ts";
import type { Type } from "../../ir/types.ts";
import { rootVariable } from "../../ir/walk.ts";
import type { Body } from "../model/body.ts";
import type { CopiedPart, Path } from "../model/compilation.ts";
import type { Operand } from "../model/operand.ts";

/** Elements are not told apart. */
const ELEMENT = "[].";

export function isObject(type: Type): boolean {
  return type.kind === "struct" || type.kind === "array";
}

/** Whether TypeScript would share this value with something that exists already. */
export function isCopy(operand: Operand): boolean {
  if (operand.kind !== "typed") return false;
  if (operand.copied !== undefined) return operand.copied;
  const root = rootVariable(operand.expression);
  return !!root && !("temporary" in root);
}

function stepInto(type: Type, position: number): Path {
  return type.kind === "struct" ? `${type.fields[position]?.name}.` : ELEMENT;
}

export function pathOf(place: ir.Expression): Path {
  if (place.kind === "field") return pathOf(place.base) + stepInto(place.base.type, place.field);
  return place.kind === "index" || place.kind === "swizzle" ? pathOf(place.base) + ELEMENT : "";
}

/** One part for each path, so that the list is never longer than the type. */
function distinct(parts: readonly CopiedPart[]): CopiedPart[] {
  return [...new Map(parts.map((part) => [part.path, part])).values()];
}

function beneath(path: Path, parts: readonly CopiedPart[]): CopiedPart[] {
  return parts.map((part) => ({ ...part, path: path + part.path }));
}

function within(path: Path, parts: readonly CopiedPart[]): CopiedPart[] {
  return parts
    .filter((part) => part.path.startsWith(path))
    .map((part) => ({ ...part, path: part.path.slice(path.length) }));
}

/** The copies that a place holds, from that place. */
export function partsAt(body: Body, place: ir.Expression): CopiedPart[] {
  const root = rootVariable(place);
  const parts = root && body.compilation.copiedParts.get(root);
  return parts ? within(pathOf(place), parts) : [];
}

/** The copies that an operand brings into a place of some type: itself, or else some of its parts. */
export function partsOf(body: Body, operand: Operand, type: Type | undefined): CopiedPart[] {
  if (!type || !isObject(type)) return [];
  const fields = type.kind === "struct" ? type.fields : [];
  switch (operand.kind) {
    case "typed":
      return isCopy(operand)
        ? [{ path: "", span: operand.span, source: operand.expression }]
        : partsAt(body, operand.expression);
    case "list":
      if (operand.table) return [];
      return distinct(
        operand.items.flatMap((item, at) => {
          const itemType = type.kind === "array" ? type.element : fields[at]?.type;
          return beneath(stepInto(type, at), partsOf(body, item, itemType));
        }),
      );
    case "fields":
      return operand.written.flatMap(({ name }) => {
        const field = fields.find((each) => each.name === name);
        return beneath(`${name}.`, partsOf(body, operand.fields.get(name)!, field?.type));
      });
    default:
      return [];
  }
}

/** After `place = value`. Storing one element says nothing of the others, and is not followed. */
export function noteParts(body: Body, place: ir.Expression, value: Operand): void {
  if (!isObject(place.type)) return;
  const { copiedParts, tracked } = body.compilation;
  const root = rootVariable(place);
  const path = pathOf(place);
  if (!root || !tracked.has(root) || path.includes(ELEMENT)) return;
  const kept = copiedParts.get(root)?.filter((part) => !part.path.startsWith(path)) ?? [];
  const added = beneath(path, partsOf(body, value, place.type));
  copiedParts.set(root, [...kept, ...added.filter((part) => part.path !== "")]);
}

/** Where the outermost loop starts that repeats the present code within a variable's life. */
export function repeatedFrom(body: Body, variable: ir.Variable): number | undefined {
  const declared = variable.span.start;
  return body.jumpTargets.find(({ kind, span }) => kind === "loop" && span.start > declared)?.span
    .start;
}

/** The copies in a returned value, but for those of fresh locals, which end with the function. */
export function escapingParts(
  body: Body,
  parts: readonly CopiedPart[],
  followed = new Set<ir.Expression>(),
): CopiedPart[] {
  return parts.flatMap((part) => {
    const root = rootVariable(part.source);
    const original = root && body.compilation.tracked.get(root);
    if (original?.owner !== body || original.copyOf) return [part];
    if (followed.has(part.source)) return [];
    followed.add(part.source);
    return escapingParts(body, beneath(part.path, partsAt(body, part.source)), followed);
  });
}

/** A result holds copies of its caller's objects only where the arguments were not fresh. */
export function noteResult(
  body: Body,
  result: ir.Expression,
  parts: readonly CopiedPart[],
  argumentFor: (parameter: ir.Variable) => Operand | undefined,
): void {
  const held = parts.flatMap((part) => {
    const root = rootVariable(part.source);
    const argument = root && argumentFor(root);
    if (!argument) return [part];
    const given = partsOf(body, argument, root.type);
    const path = pathOf(part.source);
    const around = given.find((each) => path.startsWith(each.path));
    return beneath(part.path, around ? [{ ...around, path: "" }] : within(path, given)).map(
      (each) => {
        const source = rootVariable(each.source);
        return { ...each, handedOverAt: (source && repeatedFrom(body, source)) ?? each.span.end };
      },
    );
  });
  body.compilation.copiedParts.set(rootVariable(result)!, distinct(held));
}
