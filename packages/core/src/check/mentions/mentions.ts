/** What an editor needs to know of each name in the source. */
import { scalarType, typeName, vectorType, type Dimension, type Type } from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import { arrayMethodNames } from "../calls/array-methods.ts";
import { methodsOf } from "../calls/classes.ts";
import { swizzleComponents } from "../expressions/access.ts";
import { SCALAR_LIMITS } from "../expressions/members.ts";
import type { Compilation } from "../model/compilation.ts";
import type { Operand } from "../model/operand.ts";
import type { Scope } from "../model/scope.ts";
import type { Sighting } from "../model/sighting.ts";
import { reachedFindings } from "../modules/link.ts";
import { meaningOfFunction, meaningOfType, meaningOfValue, type Meaning } from "./meaning.ts";

/** A name in a generic function is mentioned once for each specialisation. */
export interface Mention {
  readonly span: Span;
  /** It names a member. The shorthand `{ x }` is mentioned both ways. */
  readonly isMember: boolean;
  /** `undefined` for a name that means nothing there. */
  readonly meaning: () => Meaning | undefined;
  /** What could have been written in its place. */
  readonly choices: () => Meaning[];
}

export function mentionsOf(compilation: Compilation): Mention[] {
  return [...reachedFindings(compilation).keys()].flatMap(({ sightings = [] }) =>
    sightings.map((sighting) => ({
      span: sighting.name.span,
      isMember: sighting.kind === "member" || sighting.kind === "key",
      meaning: () => meaningOf(compilation, sighting),
      choices: () => choicesFor(compilation, sighting),
    })),
  );
}

function meaningOf(compilation: Compilation, sighting: Sighting): Meaning | undefined {
  const { name, span } = sighting.name;
  switch (sighting.kind) {
    case "value":
      return sighting.binding && meaningOfValue(name, sighting.binding);
    case "type":
      return sighting.symbol && meaningOfType(name, sighting.symbol);
    case "method": {
      const node = methodsOf(sighting.owner).find((method) => method.name.name === name)!;
      return { ...meaningOfFunction(name, node, "method"), declaration: node.name.span };
    }
    case "key":
      return undefined;
    case "field":
      return { ...field(name, sighting.type), declaration: span };
    case "member": {
      const type = typeOf(sighting.base);
      const size = type?.kind === "vector" && swizzleComponents(name, type.size)?.length;
      if (size) return swizzle(name, type);
      return membersOf(compilation, sighting.base).find((member) => member.name === name);
    }
  }
}

function choicesFor(compilation: Compilation, sighting: Sighting): Meaning[] {
  if (sighting.kind === "member") return membersOf(compilation, sighting.base);
  if (!("scope" in sighting) || !sighting.scope) return [];
  const { scope } = sighting;
  const types = scope.names("types").map((name) => meaningOfType(name, scope.findType(name)!));
  if (sighting.kind === "type") return types;
  const { span } = sighting.name;
  const reached = scope.names("values").filter((name) => {
    const binding = scope.findValue(name)!;
    const isLocal =
      binding.kind === "typed" || binding.kind === "plain" || binding.kind === "failed";
    return !isLocal || binding.span.file !== span.file || binding.span.start < span.start;
  });
  return [...valuesIn(scope, reached), ...types];
}

function valuesIn(scope: Scope, names = [...scope.values.keys()]): Meaning[] {
  return names.flatMap((name) => {
    const binding = scope.findValue(name)!;
    return binding.kind === "pending" ? [] : [meaningOfValue(name, binding)];
  });
}

function typeOf(base: Operand | Type): Type | undefined {
  if ("span" in base) return base.kind === "typed" ? base.expression.type : undefined;
  return base;
}

function field(name: string, type: Type | undefined): Meaning {
  return { name, kind: "field", text: type ? `${name}: ${typeName(type)}` : name, type };
}

function swizzle(name: string, { scalar }: Extract<Type, { kind: "vector" }>): Meaning {
  return field(
    name,
    name.length === 1 ? scalarType(scalar) : vectorType(scalar, name.length as Dimension),
  );
}

const USUAL_SWIZZLES = "x y z w xy xz yx yz zw xyz xzy yzx zxy zyx xyzw r g b a rg rgb rgba".split(
  " ",
);

const ARRAY_MEMBERS: readonly Meaning[] = [
  field("length", scalarType("u32")),
  ...arrayMethodNames.map((name): Meaning => ({ name, kind: "method", text: `${name}(…)` })),
];

function membersOf(compilation: Compilation, base: Operand | Type): Meaning[] {
  const type = typeOf(base);
  if (type?.kind === "vector") {
    return USUAL_SWIZZLES.filter((name) => swizzleComponents(name, type.size)).map((name) =>
      swizzle(name, type),
    );
  }
  if (type?.kind === "array" || base.kind === "list") return [...ARRAY_MEMBERS];
  if (type?.kind === "struct" && !type.tuple) {
    const origin = compilation.origins.get(type);
    const methods = methodsOf(origin?.symbol?.node).filter(({ role }) => role !== "constructor");
    return [
      ...type.fields.map(({ name, type: held }) => ({
        ...field(name, held),
        declaration: origin?.properties.get(name)?.name.span,
      })),
      ...methods.map((node) => ({
        ...meaningOfFunction(node.name.name, node, "method"),
        declaration: node.name.span,
      })),
    ];
  }
  if (base.kind === "fields") return [...base.fields.keys()].map((name) => field(name, undefined));
  if (base.kind === "namespace") {
    const types = [...base.members.types].map(([name, symbol]) => meaningOfType(name, symbol));
    return [...valuesIn(base.members), ...types];
  }
  if (base.kind !== "type") return [];
  const { symbol } = base;
  if (symbol.kind === "enum") return valuesIn(symbol.members);
  if (symbol.kind === "declared") return valuesIn(symbol.statics);
  const limits = symbol.kind === "builtin" ? SCALAR_LIMITS.get(symbol.name) : undefined;
  return [...(limits?.values.keys() ?? [])].map((name) => field(name, limits?.type));
}
