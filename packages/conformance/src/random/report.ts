import type { Failure } from "./campaign.ts";
import { pick } from "./check.ts";
import { sourceOf } from "./piece.ts";

/** A failure in the form of a sample, which lacks only its rule, its title and its right answer. */
export function describeFailure({ kind, detail, program }: Failure): string {
  const source = sourceOf(program.code);
  const declared = Object.keys(program.bindings).filter((name) =>
    source.includes(`declare const ${name}:`),
  );
  const bindings = Object.entries(pick(program.bindings, declared)).map(
    ([name, value]) => `  ${name}: ${JSON.stringify(value)}\n`,
  );
  const header = `/* Seed ${program.seed}\nthreads: ${program.threads}\nbindings:\n${bindings.join("")}*/`;
  return `${kind}: ${detail}\n${header}\n${source}`;
}
