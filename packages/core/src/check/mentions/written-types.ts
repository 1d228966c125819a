import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { symbolOf } from "../types/resolve.ts";

/** Shows an editor the names in a written type that is not being resolved. */
export function noteTypeNames(body: Body, node: syntax.TypeNode | undefined): void {
  const { scope, sightings } = body;
  if (!node || !sightings) return;
  const note = (inner: syntax.TypeNode | undefined) => noteTypeNames(body, inner);
  switch (node.kind) {
    case "reference": {
      const { name } = node;
      const symbol = symbolOf(scope, node);
      const binding = symbol ? undefined : scope.findValue(name.name);
      sightings.push(
        binding ? { kind: "value", name, binding } : { kind: "type", name, symbol, scope },
      );
      return node.arguments.forEach(note);
    }
    case "arrayType":
      return note(node.element);
    case "tupleType":
      return node.elements.forEach(note);
    case "unionType":
      return node.members.forEach(note);
    case "objectType":
      return node.members.forEach((member) => member.kind === "property" && note(member.type));
    case "functionType":
      return [...node.parameters.map(({ type }) => type), node.result].forEach(note);
  }
}

/** A signature is resolved quietly or in part, so its names are noted apart. */
export function noteSignature(
  body: Body,
  {
    typeParameters,
    parameters,
    result,
  }: Pick<syntax.FunctionLike, "typeParameters" | "parameters" | "result">,
): void {
  if (!body.sightings) return;
  for (const { name, constraint } of typeParameters) {
    body.sightings.push({ kind: "type", name, symbol: body.scope.findType(name.name) });
    noteTypeNames(body, constraint);
  }
  for (const written of [...parameters.map(({ type }) => type), result]) {
    noteTypeNames(body, written);
  }
}
