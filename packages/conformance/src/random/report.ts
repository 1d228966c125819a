import type { Failure } from "./campaign.ts";
import { sourceOf } from "./piece.ts";

/** A failure in the form of a sample, which lacks only its rule, its title and its right answer. */
export function describeFailure({ kind, detail, program }: Failure): string {
  const source = sourceOf(program.code);
  const section = (title: string, values: object) => {
    const lines = Object.entries(values)
      .filter(([name]) => source.includes(`const ${name}: `))
      .map(([name, value]) => `  ${name}: ${JSON.stringify(value)}`);
    return lines.length > 0 ? [`${title}:`, ...lines] : [];
  };
  return [
    `${kind}: ${detail}`,
    `/* Seed ${program.seed}`,
    `threads: ${JSON.stringify(program.threads)}`,
    ...section("overrides", program.overrides),
    ...section("bindings", program.bindings),
    "*/",
    source,
  ].join("\n");
}
