/** Reads code that is still being typed, and so does not parse. */

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** A comment, a string, or one bracket or comma. An unclosed one runs to the end of its line or text. */
const PIECES = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|[()[\]{},]/g;

export interface OpenBracket {
  readonly bracket: string;
  readonly offset: number;
  commas: number;
}

export interface Context {
  /** The brackets that are open at the end of the text, outermost first. */
  readonly open: readonly OpenBracket[];
  readonly isInProse: boolean;
}

export function contextAfter(text: string): Context {
  const open: OpenBracket[] = [];
  let isInProse = false;
  for (const { 0: piece, index: offset } of text.matchAll(PIECES)) {
    const last = open.at(-1);
    if (piece in CLOSERS) open.push({ bracket: piece, offset, commas: 0 });
    else if (last && piece === CLOSERS[last.bracket]) open.pop();
    else if (last && piece === ",") last.commas++;
    const isUnclosed = /^["'/]/.test(piece) && !/^(?:(["']).*\1|\/\*[^]*\*\/)$/.test(piece);
    isInProse = isUnclosed && offset + piece.length === text.length;
  }
  return { open, isInProse };
}

/**
 * Texts that have `word` from `start` to `end`, likeliest first: with the rest as it stands, and
 * then with the rest of the line replaced by whatever closes the brackets that the line opened.
 */
export function repairs(text: string, start: number, end: number, word: string): string[] {
  const head = text.slice(0, start) + word;
  const lineStart = text.lastIndexOf("\n", start - 1) + 1;
  const lineEnd = start + text.slice(start).search(/\r?\n|$/);
  const { open } = contextAfter(head);
  const closing = (brackets: readonly OpenBracket[]) =>
    brackets
      .map(({ bracket }) => CLOSERS[bracket])
      .toReversed()
      .join("");
  const own = open.filter(({ offset }) => offset >= lineStart);
  const statement = open.slice(open.findLastIndex(({ bracket }) => bracket === "{") + 1);
  const rest = text.slice(lineEnd);
  return [
    head + text.slice(end),
    `${head}${closing(own)};${rest}`,
    `${head} : 0${closing(own)};${rest}`,
    `${head};) {}${rest}`,
    `${head}${closing(own)} {}${rest}`,
    `${head}${closing(statement)};${closing(open.slice(0, open.length - statement.length))}`,
  ];
}
