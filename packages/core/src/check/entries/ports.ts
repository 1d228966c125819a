/** One input or output of an entry: a built-in value or a channel (Rules 8.6 and 12.2). */
import { BUILTIN_INPUTS, BUILTIN_OUTPUTS, type Channel, type Stage } from "../../ir/stages.ts";
import {
  isInteger,
  isScalarOrVector,
  vectorType,
  type StructType,
  type Type,
} from "../../ir/types.ts";
import type { Span } from "../../source.ts";
import type * as syntax from "../../syntax/tree.ts";
import type { Body } from "../model/body.ts";
import { findDecorator, numberArgument, type Decorated } from "../modules/decorators.ts";

export interface Side {
  readonly stage: Stage;
  readonly direction: "input" | "output";
}

/** A parameter, a field or a bare result. */
export interface Declared extends Decorated {
  readonly name: string;
  readonly type: Type | undefined;
  readonly span: Span;
  /** The built-in value that it is without saying so. */
  readonly implied?: string | undefined;
}

export type DraftChannel = { -readonly [Key in keyof Channel]: Channel[Key] };

export type Port =
  | { readonly builtin: string; readonly name: string; readonly type: Type; readonly span: Span }
  | DraftChannel;

function isBetweenStages({ stage, direction }: Side): boolean {
  return stage === (direction === "output" ? "vertex" : "fragment");
}

/** Between stages, a plain `position: vec4` is the position, unless another field is marked so. */
export function declaredFields(
  body: Body,
  side: Side,
  type: StructType,
  written: syntax.TypeNode | undefined,
  fallback: Span,
): Declared[] {
  const properties = body.compilation.origins.get(type)?.properties;
  const members = written?.kind === "objectType" ? written.members : [];
  const fields = type.fields.map((field, position) => {
    const own = members[position];
    const origin = properties?.get(field.name) ?? (own?.kind === "property" ? own : undefined);
    return { ...field, decorators: origin?.decorators ?? [], span: origin?.span ?? fallback };
  });
  const marked = fields.map((field) => findDecorator(field, "builtin")?.arguments?.[0]);
  if (
    !isBetweenStages(side) ||
    marked.some((name) => name?.kind === "string" && name.value === "position")
  ) {
    return fields;
  }
  return fields.map((field) =>
    field.name === "position" &&
    field.type === vectorType("f32", 4) &&
    field.decorators.length === 0
      ? { ...field, implied: "position" }
      : field,
  );
}

export function checkPort(body: Body, side: Side, declared: Declared): Port | undefined {
  const { name, span, decorators, implied } = declared;
  const decorator = findDecorator(declared, "builtin");
  if (decorator) return checkBuiltin(body, side, declared, decorator);
  if (implied && declared.type) return { builtin: implied, name, type: declared.type, span };
  if (side.stage !== "compute") return checkChannel(body, side, declared);
  const isMisspelt = decorators.some(
    (other) => !["location", "interpolate"].includes(other.name.name),
  );
  return isMisspelt ? undefined : void body.report("MISSING_BUILTIN", span, name);
}

function checkBuiltin(
  body: Body,
  { stage, direction }: Side,
  declared: Declared,
  decorator: syntax.Decorator,
): Port | undefined {
  const [argument, ...others] = decorator.arguments ?? [];
  if (argument?.kind !== "string" || others.length > 0) {
    const example = '@builtin("global_invocation_id")';
    return void body.report(
      "DECORATOR_ARGUMENT",
      decorator.span,
      "builtin",
      "one name in quotes",
      example,
    );
  }
  const builtin = argument.value;
  const table = direction === "input" ? BUILTIN_INPUTS : BUILTIN_OUTPUTS;
  const known = new Map(Object.entries(table).filter(([, { stages }]) => stages.includes(stage)));
  const type = known.get(builtin)?.type;
  if (!type) {
    return void body.report("UNKNOWN_BUILTIN", argument.span, builtin, stage, direction, [
      ...known.keys(),
    ]);
  }
  if (declared.type && declared.type !== type) {
    return void body.report("BUILTIN_TYPE", declared.span, builtin, type, declared.type);
  }
  const extra = findDecorator(declared, "location") ?? findDecorator(declared, "interpolate");
  if (extra) {
    return void body.report("UNKNOWN_DECORATOR", extra.span, extra.name.name, "built-in value", []);
  }
  return { builtin, name: declared.name, type, span: argument.span };
}

/** Every WebGPU device has this many. */
function locationCount({ stage, direction }: Side): number {
  return stage === "fragment" && direction === "output" ? 8 : 16;
}

function checkChannel(body: Body, side: Side, declared: Declared): DraftChannel | undefined {
  const { name, type, span } = declared;
  if (!type) return void body.report("MISSING_TYPE", span, span);
  if (!isScalarOrVector(type) || type.scalar === "bool") {
    return void body.report("CHANNEL_TYPE", span, name, type);
  }
  const location = numberArgument(body, findDecorator(declared, "location"), {
    description: `one whole number from 0 to ${locationCount(side) - 1}`,
    example: 0,
    accepts: (value) => Number.isInteger(value) && value >= 0 && value < locationCount(side),
  });
  const channel = {
    name,
    type,
    span,
    location: location ?? 0,
    matchesByName: location === undefined,
  };
  // One struct may serve several sides, so elsewhere an `@interpolate` is passed over.
  return isBetweenStages(side) ? { ...channel, ...interpolationOf(body, declared, type) } : channel;
}

const SAMPLINGS = {
  perspective: ["center", "centroid", "sample"],
  linear: ["center", "centroid", "sample"],
  flat: ["first", "either"],
} as const;

function interpolationOf(
  body: Body,
  declared: Declared,
  type: Type,
): Pick<Channel, "interpolation" | "sampling"> {
  const decorator = findDecorator(declared, "interpolate");
  if (!decorator) return { interpolation: isInteger(type) ? "flat" : "perspective" };
  const [first, second, third] = (decorator.arguments ?? []).map((word) =>
    word.kind === "string" ? word.value : "",
  );
  const interpolation = (["perspective", "linear", "flat"] as const).find((kind) => kind === first);
  const sampling = interpolation && SAMPLINGS[interpolation].find((kind) => kind === second);
  if (!interpolation || sampling !== second || third !== undefined) {
    const wanted = '"perspective", "linear" or "flat", and then perhaps a sampling that suits it';
    body.report(
      "DECORATOR_ARGUMENT",
      decorator.span,
      "interpolate",
      wanted,
      '@interpolate("perspective", "centroid")',
    );
  } else if (isInteger(type) && interpolation !== "flat") {
    body.report(
      "DECORATOR_ARGUMENT",
      decorator.span,
      "interpolate",
      'only "flat" on an integer',
      '@interpolate("flat")',
    );
  }
  return { interpolation: interpolation ?? "flat", ...(sampling && { sampling }) };
}

/** Refuses repeats, and gives each channel without a location the lowest that is free. */
export function numberPorts(body: Body, side: Side, ports: readonly Port[]): void {
  const claimed = new Map<string | number, Span>();
  const claim = (key: string | number, span: Span) => {
    if (claimed.has(key)) body.report("PORT_CLASH", span, side.direction, key, claimed.get(key)!);
    claimed.set(key, span);
  };
  const channels = ports.filter((port) => "location" in port);
  for (const port of ports) {
    claim("builtin" in port ? `@builtin("${port.builtin}")` : port.name, port.span);
    if ("location" in port && !port.matchesByName) claim(port.location, port.span);
  }
  let next = 0;
  for (const channel of channels.filter(({ matchesByName }) => matchesByName)) {
    while (claimed.has(next)) next++;
    if (next === locationCount(side)) {
      body.report("TOO_MANY_CHANNELS", channel.span, side.direction, next);
    }
    channel.location = next++;
  }
}
