import {
  BUILTIN_INPUTS,
  BUILTIN_OUTPUTS,
  DECORATOR_NAMES,
  type Meaning,
  type Mention,
} from "@lanewise/core";
import { CompletionItemKind, type CompletionItem, type SignatureHelp } from "vscode-languageserver";
import { summaryOf } from "./documentation.ts";
import { contextAfter, repairs } from "./unfinished.ts";
import { touching, type Cursor } from "./workspace.ts";

const KINDS: Readonly<Record<Meaning["kind"], CompletionItemKind>> = {
  variable: CompletionItemKind.Variable,
  constant: CompletionItemKind.Constant,
  function: CompletionItemKind.Function,
  method: CompletionItemKind.Method,
  field: CompletionItemKind.Field,
  type: CompletionItemKind.Struct,
  namespace: CompletionItemKind.Module,
};

const KEYWORDS =
  "const let if else for of while do switch case default break continue return new this true false function class interface type enum export import declare".split(
    " ",
  );

/** The word that ends at an offset. */
function wordBefore(text: string, offset: number): string {
  return /[\p{ID_Continue}$#]*$/u.exec(text.slice(Math.max(0, offset - 200), offset))![0];
}

/** The mentions at `start`, in the first repair of the text that the checker can follow there. */
function mentionsOfWord(
  { workspace, uri, text, offset }: Cursor,
  start: number,
  word: string,
): Mention[] {
  for (const repaired of repairs(text, start, offset, word)) {
    const found = touching(workspace.mentionsIn(uri, repaired), uri, start + 1);
    if (found.length > 0) return found;
  }
  return [];
}

function words(labels: readonly string[], kind: CompletionItemKind): CompletionItem[] {
  return labels.map((label) => ({ label, kind }));
}

export function complete(cursor: Cursor): CompletionItem[] {
  const { text, offset } = cursor;
  const before = text.slice(0, offset);
  if (contextAfter(before).isInProse) {
    return /@builtin\(\s*["']\w*$/.test(before.slice(-80))
      ? words(BUILTIN_VALUES, CompletionItemKind.Value)
      : [];
  }
  const start = offset - wordBefore(text, offset).length;
  if (text[start - 1] === "@") return words(DECORATOR_NAMES, CompletionItemKind.Keyword);
  const choices = mentionsOfWord(cursor, start, "unfinished").flatMap((mention) =>
    mention.choices(),
  );
  const items = new Map<string, CompletionItem>();
  for (const meaning of choices) {
    const summary = summaryOf(meaning);
    if (items.has(meaning.name)) continue;
    items.set(meaning.name, {
      label: meaning.name,
      kind: KINDS[meaning.kind],
      detail: meaning.text,
      // The nearest names come first.
      sortText: `${items.size}`.padStart(5, "0"),
      ...(summary && { documentation: { kind: "markdown", value: summary } }),
    });
  }
  const isMember = text[start - 1] === "." && text[start - 2] !== ".";
  return [...items.values(), ...(isMember ? [] : words(KEYWORDS, CompletionItemKind.Keyword))];
}

const BUILTIN_VALUES = Object.keys({ ...BUILTIN_INPUTS, ...BUILTIN_OUTPUTS });

const MOST_OVERLOADS = 24;

export function signatureHelp(cursor: Cursor): SignatureHelp | undefined {
  const { text, offset } = cursor;
  const call = contextAfter(text.slice(0, offset)).open.findLast(({ bracket }) => bracket === "(");
  if (!call) return undefined;
  const head = text.slice(Math.max(0, call.offset - 200), call.offset);
  const nameEnd = call.offset - (/<[^;(]*>$/.exec(head)?.[0].length ?? 0);
  const name = wordBefore(text, nameEnd);
  if (!name) return undefined;
  const start = nameEnd - name.length;
  const meaning = mentionsOfWord({ ...cursor, offset: call.offset }, start, name)
    .map((mention) => mention.meaning())
    .find((candidate) => candidate?.signatures);
  if (!meaning?.signatures) return undefined;
  const summary = summaryOf(meaning);
  return {
    activeSignature: 0,
    activeParameter: call.commas,
    signatures: meaning.signatures.slice(0, MOST_OVERLOADS).map(({ parameters, result }) => ({
      label: `${name}(${parameters.join(", ")})${result && `: ${result}`}`,
      parameters: parameters.map((label) => ({ label })),
      ...(summary && { documentation: { kind: "markdown", value: summary } }),
    })),
  };
}
