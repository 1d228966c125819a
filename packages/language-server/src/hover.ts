import type { Hover } from "vscode-languageserver";
import { codeBlock, layoutNote, summaryOf } from "./documentation.ts";
import { touching, type Cursor } from "./workspace.ts";

const MOST_VARIANTS = 6;

/** A name in a generic function shows each type that it is specialised for. */
export function hover({ workspace, uri, offset }: Cursor): Hover | undefined {
  const mentions = touching(workspace.mentions(uri), uri, offset);
  const meanings = mentions.flatMap((mention) => mention.meaning() ?? []);
  const informed = meanings.filter(({ name, text }) => text !== name);
  const [first] = informed;
  if (!first) return undefined;
  const variants = [...new Set(informed.map(({ text }) => text))].slice(0, MOST_VARIANTS);
  const parts = [codeBlock(variants.join("\n")), summaryOf(first), layoutNote(first)];
  return {
    range: workspace.rangeOf(mentions[0]!.span),
    contents: { kind: "markdown", value: parts.filter((part) => !!part).join("\n\n") },
  };
}
