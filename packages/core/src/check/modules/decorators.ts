import type { Stage } from "../../ir/stages.ts";
import type * as syntax from "../../syntax/tree.ts";
import { Body } from "../model/body.ts";
import { knownNumber } from "../model/operand.ts";

/** Where each decorator may stand. */
const ALLOWED = {
  "compute entry": ["compute", "portable", "subgroupSize", "unchecked"],
  "vertex entry": ["vertex", "unchecked"],
  "fragment entry": ["fragment", "unchecked"],
  function: ["unchecked"],
  "local function": [],
  "entry parameter": ["builtin", "location", "interpolate"],
  parameter: ["inout"],
  field: ["builtin", "location", "interpolate"],
  buffer: ["group", "binding"],
  variable: [],
  type: [],
} satisfies Record<string, readonly string[]>;

export const DECORATOR_NAMES: readonly string[] = [...new Set(Object.values(ALLOWED).flat())];

const TAKES_ARGUMENTS: ReadonlySet<string> = new Set([
  "compute",
  "subgroupSize",
  "builtin",
  "location",
  "interpolate",
  "group",
  "binding",
]);

export interface Decorated {
  readonly decorators: readonly syntax.Decorator[];
}

export function findDecorator(node: Decorated, wanted: string): syntax.Decorator | undefined {
  return node.decorators.find(({ name }) => name.name === wanted);
}

/** The stage that a function's decorators make it an entry of. */
export function stageOf(node: Decorated): Stage | undefined {
  return (["compute", "vertex", "fragment"] as const).find((stage) => findDecorator(node, stage));
}

export function checkDecorators(
  body: Body,
  decorators: readonly syntax.Decorator[],
  on: keyof typeof ALLOWED,
): void {
  const allowed: readonly string[] = ALLOWED[on];
  for (const decorator of decorators) {
    const { name } = decorator.name;
    const first = findDecorator({ decorators }, name)!;
    if (!allowed.includes(name)) {
      body.report("UNKNOWN_DECORATOR", decorator.span, name, on, allowed);
    } else if (first !== decorator) {
      body.report("DUPLICATE_NAME", decorator.name.span, decorator.name.span, first.span);
    } else if (decorator.arguments?.length && !TAKES_ARGUMENTS.has(name)) {
      body.report("DECORATOR_ARGUMENT", decorator.span, name, "no argument", `@${name}`);
    }
  }
}

/**
 * The number that a decorator's argument is, or `undefined` if it is anything else. `"failed"` is a
 * constant whose own error is already reported.
 */
export function constantNumber(
  body: Body,
  node: syntax.Argument | undefined,
): number | "failed" | undefined {
  if (!node || node.kind === "spread") return undefined;
  const quiet = new Body(body.compilation, body.scope);
  const operand = quiet.check(node);
  if (operand.kind === "failed" && quiet.problems.length === 0) return "failed";
  return knownNumber(operand);
}

/** The one argument of a decorator, which must be a number that `accepts` takes. */
export function numberArgument(
  body: Body,
  decorator: syntax.Decorator | undefined,
  wanted: {
    readonly description: string;
    readonly example: number;
    accepts(value: number): boolean;
  },
): number | undefined {
  if (!decorator) return undefined;
  const value =
    decorator.arguments?.length === 1 ? constantNumber(body, decorator.arguments[0]) : undefined;
  if (value === "failed") return void body.fail(decorator.span);
  if (value !== undefined && wanted.accepts(value)) return value;
  const { name } = decorator.name;
  return void body.report(
    "DECORATOR_ARGUMENT",
    decorator.span,
    name,
    wanted.description,
    `@${name}(${wanted.example})`,
  );
}
