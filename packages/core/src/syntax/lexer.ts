/**
 * Text to tokens, in one pass before parsing. Plain ASCII takes the short paths, and whatever is
 * rare is left to regular expressions.
 */
import { problem, type Problem } from "../diagnostics/problem.ts";
import type { SourceFile, Span } from "../source.ts";
import { NUMBER_LIKE, numberProblem, unescaped } from "./literals.ts";
import { KEYWORDS, PUNCTUATORS, UNPAIRED, type Token, type TokenKind } from "./token.ts";

interface Lexer {
  readonly file: SourceFile;
  readonly text: string;
  readonly tokens: Token[];
  /** For each open `{` or `${`, whether closing it resumes a template. */
  readonly braces: boolean[];
  position: number;
  startsLine: boolean;
  /** No regular expression ends before here, so there is no point in looking again. */
  noRegexUntil: number;
}

const [TAB, NEWLINE, RETURN, SPACE] = [9, 10, 13, 32];
const [QUOTE, HASH, APOSTROPHE, STAR, DOT, SLASH] = [34, 35, 39, 42, 46, 47];
const [ZERO, BACKSLASH, BACKTICK, CLOSE_BRACE, LAST_ASCII] = [48, 92, 96, 125, 127];

const NAME_PART = /[\p{ID_Continue}$\u200c\u200d]+|\\u(?:\{\w*\})?/uy;
const NAME = /^#?[\p{ID_Start}$_][\p{ID_Continue}$\u200c\u200d]*$/u;
const REST_OF_LINE = /.*/y;
const LINE_BREAK = /[\n\r\u2028\u2029]/;

/** By first character, longest first. */
const PUNCTUATORS_FROM = Array.from({ length: LAST_ASCII + 1 }, (_, code) =>
  PUNCTUATORS.filter((each) => each.charCodeAt(0) === code).sort((a, b) => b.length - a.length),
);

/** After these a `/` starts a regular expression. After any other token it is taken to divide. */
const BEFORE_REGEX: ReadonlySet<TokenKind | undefined> = new Set<TokenKind | undefined>([
  undefined,
  ...(["(", "[", "{", ",", ";", ":", "?", "=", "=>", "&&", "||", "return"] as const),
]);

/** The last token is always `end`. */
export function tokenize(file: SourceFile): Token[] {
  const { text } = file;
  const position = /^\uFEFF?(?:#!.*)?/.exec(text)?.[0].length ?? 0;
  const tokens: Token[] = [];
  const lexer = { file, text, tokens, braces: [], position, startsLine: true, noRegexUntil: 0 };
  while (lexer.position < text.length) scan(lexer);
  emit(lexer, "end", text.length, "");
  return tokens;
}

function scan(lexer: Lexer): void {
  const code = lexer.text.charCodeAt(lexer.position);
  if (code === SPACE || code === TAB) {
    lexer.position++;
  } else if (isLetter(code)) {
    scanWord(lexer);
  } else if (code === NEWLINE || code === RETURN) {
    lexer.position++;
    lexer.startsLine = true;
  } else if (isDigit(code) || (code === DOT && isDigit(codeAt(lexer, lexer.position + 1)))) {
    scanNumber(lexer);
  } else if (code === SLASH) {
    scanSlash(lexer);
  } else if (code === QUOTE || code === APOSTROPHE) {
    scanString(lexer, code);
  } else if (code === BACKTICK) {
    scanTemplate(lexer, "template", "templateHead");
  } else if (code === CLOSE_BRACE && lexer.braces.pop() === true) {
    scanTemplate(lexer, "templateTail", "templateMiddle");
  } else {
    scanPunctuator(lexer, code);
  }
}

/** Zero past the end, where `charCodeAt` would give a NaN that slows every caller down. */
function codeAt({ text }: Lexer, position: number): number {
  return position < text.length ? text.charCodeAt(position) : 0;
}

function isLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || code === 36;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

function emit(lexer: Lexer, kind: TokenKind, end: number, text: string, fault?: Problem): void {
  const { position: start, startsLine } = lexer;
  lexer.tokens.push({ kind, start, end, text, startsLine, problem: fault, partner: UNPAIRED });
  lexer.position = end;
  lexer.startsLine = false;
}

function emitMalformed(lexer: Lexer, fault: Problem, end = fault.span.end): void {
  emit(lexer, "malformed", end, "", fault);
}

function spanTo(lexer: Lexer, end: number): Span {
  return { file: lexer.file, start: lexer.position, end };
}

/** Where a sticky pattern's match from `start` ends, which is `start` if there is none. */
function endOfMatch(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function scanWord(lexer: Lexer): void {
  let end = lexer.position;
  let code: number;
  do code = codeAt(lexer, ++end);
  while (isLetter(code) || isDigit(code));
  if (code > LAST_ASCII || code === BACKSLASH) end = endOfName(lexer.text, end);

  const word = lexer.text.slice(lexer.position, end);
  if (code === BACKSLASH || code > LAST_ASCII) emitUnusualWord(lexer, word);
  else emit(lexer, KEYWORDS.get(word) ?? "name", end, word);
}

function endOfName(text: string, start: number): number {
  for (let end = start; ;) {
    const next = endOfMatch(NAME_PART, text, end);
    if (next === end) return end;
    end = next;
  }
}

/** A private name, or one with escapes or letters beyond ASCII. */
function emitUnusualWord(lexer: Lexer, written: string): void {
  const span = spanTo(lexer, lexer.position + written.length);
  const word = unescaped(written);
  if (word !== undefined && NAME.test(word)) {
    emit(lexer, word[0] === "#" ? "privateName" : (KEYWORDS.get(word) ?? "name"), span.end, word);
  } else if (written.includes("\\")) {
    emitMalformed(lexer, problem("MALFORMED_ESCAPE", span));
  } else {
    const [first = ""] = written;
    emitMalformed(lexer, problem("INVALID_CHARACTER", span, first));
  }
}

function scanNumber(lexer: Lexer): void {
  const { text, position: start } = lexer;
  let end = start;
  while (isDigit(codeAt(lexer, end))) end++;
  const leadingZero = end > start + 1 && codeAt(lexer, start) === ZERO;
  if (codeAt(lexer, end) === DOT) {
    do end++;
    while (isDigit(codeAt(lexer, end)));
  }

  let fault: Problem | undefined;
  if (leadingZero || isLetter(codeAt(lexer, end))) {
    end = endOfMatch(NUMBER_LIKE, text, start);
    fault = numberProblem(spanTo(lexer, end));
  }
  if (fault) emitMalformed(lexer, fault);
  else emit(lexer, "number", end, text.slice(start, end));
}

function scanSlash(lexer: Lexer): void {
  const { text, position: start } = lexer;
  const next = codeAt(lexer, start + 1);
  if (next === SLASH) {
    lexer.position = endOfMatch(REST_OF_LINE, text, start);
  } else if (next === STAR) {
    scanBlockComment(lexer);
  } else {
    const end = BEFORE_REGEX.has(lexer.tokens.at(-1)?.kind) ? endOfRegex(lexer) : undefined;
    if (end === undefined) scanPunctuator(lexer, SLASH);
    else emitMalformed(lexer, problem("NO_REGEX", spanTo(lexer, end)));
  }
}

function scanBlockComment(lexer: Lexer): void {
  const { text, position: start } = lexer;
  const close = text.indexOf("*/", start + 2);
  if (close < 0) {
    const fault = problem("UNTERMINATED_TEXT", spanTo(lexer, start + 2), "comment", "`*/`");
    emitMalformed(lexer, fault, text.length);
  } else {
    lexer.startsLine ||= LINE_BREAK.test(text.slice(start, close));
    lexer.position = close + 2;
  }
}

function endOfRegex(lexer: Lexer): number | undefined {
  const { text, position: start } = lexer;
  if (start < lexer.noRegexUntil) return undefined;
  let inClass = false;
  let end = start + 1;
  for (; end < text.length && !LINE_BREAK.test(text.charAt(end)); end++) {
    const character = text[end];
    if (character === "\\") end++;
    else if (character === "[" || character === "]") inClass = character === "[";
    else if (character === "/" && !inClass) return endOfName(text, end + 1);
  }
  lexer.noRegexUntil = end;
  return undefined;
}

function scanString(lexer: Lexer, quote: number): void {
  const { text, position: start } = lexer;
  let end = start + 1;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === quote) return emitText(lexer, "string", end + 1, text.slice(start + 1, end));
    if (code === NEWLINE || code === RETURN) break;
    if (code === BACKSLASH) end += text.startsWith("\r\n", end + 1) ? 2 : 1;
  }
  const span = spanTo(lexer, Math.min(end, text.length));
  emitMalformed(lexer, problem("UNTERMINATED_TEXT", span, "string", `\`${text[start]}\``));
}

/** A piece is of the kind `last` if the template ends with it, and `more` if a `${` follows. */
function scanTemplate(lexer: Lexer, last: TokenKind, more: TokenKind): void {
  const { text, position: start } = lexer;
  for (let end = start + 1; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code === BACKSLASH) {
      end++;
    } else if (code === BACKTICK || text.startsWith("${", end)) {
      const raw = text.slice(start + 1, end).replaceAll(/\r\n?/g, "\n");
      if (code === BACKTICK) return emitText(lexer, last, end + 1, raw);
      lexer.braces.push(true);
      return emitText(lexer, more, end + 2, raw);
    }
  }
  const fault = problem("UNTERMINATED_TEXT", spanTo(lexer, start + 1), "template", "a backtick");
  emitMalformed(lexer, fault, text.length);
}

function emitText(lexer: Lexer, kind: TokenKind, end: number, raw: string): void {
  const value = unescaped(raw);
  if (value === undefined) emitMalformed(lexer, problem("MALFORMED_ESCAPE", spanTo(lexer, end)));
  else emit(lexer, kind, end, value);
}

function scanPunctuator(lexer: Lexer, code: number): void {
  const { text, position: start } = lexer;
  for (const kind of PUNCTUATORS_FROM[code] ?? []) {
    let length = 1;
    while (length < kind.length && kind.charCodeAt(length) === codeAt(lexer, start + length)) {
      length++;
    }
    // In `a ?.5 : 1`, the point belongs to the number.
    if (length < kind.length || (kind === "?." && isDigit(codeAt(lexer, start + 2)))) continue;
    if (kind === "{") lexer.braces.push(false);
    return emit(lexer, kind, start + length, "");
  }

  const character = String.fromCodePoint(text.codePointAt(start) ?? code);
  if (/\s/.test(character)) {
    lexer.startsLine ||= LINE_BREAK.test(character);
    lexer.position++;
  } else {
    const nameEnd = endOfName(text, code === HASH ? start + 1 : start);
    emitUnusualWord(lexer, nameEnd > start ? text.slice(start, nameEnd) : character);
  }
}
