/** Checks of the plain objects that describe a texture, a sampler, a pipeline or a draw. */
import { describe, fail } from "../error.ts";

export function refuseOption(name: string, expected: string, value: unknown): never {
  fail("invalid-option", `${name} must be ${expected}, not ${describe(value)}.`);
}

/** A misspelt key would otherwise be passed over in silence. */
export function checkKeys(name: string, settings: unknown, keys: readonly string[]): void {
  if (Object(settings) !== settings) refuseOption(name, "an object", settings);
  for (const key in settings as object) {
    if (!keys.includes(key)) choose(`A key of ${name}`, key, keys);
  }
}

/** One of some choices, of which the first is the default. */
export function choose<Choice>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  if (value === undefined) return choices[0]!;
  if (choices.includes(value as Choice)) return value as Choice;
  refuseOption(name, `one of ${choices.map(describe).join(", ")}`, value);
}

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  const number = value as number;
  if (Number.isInteger(value) && number >= least && number <= most) return number;
  refuseOption(name, `a whole number from ${least} to ${most}`, value);
}
