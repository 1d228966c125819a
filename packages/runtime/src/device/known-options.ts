import { describe, fail } from "../error.ts";

/** A misspelt option would otherwise be ignored, and give the default's answer in silence. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  const refuse = (given: unknown) =>
    fail("invalid-option", `The options are { ${known.join(", ")} }, not ${describe(given)}.`);
  if (Object(options) !== options || ArrayBuffer.isView(options)) refuse(options);
  for (const name of Object.keys(options as object)) if (!known.includes(name)) refuse(name);
}
