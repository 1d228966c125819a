export interface SourceFile {
  readonly fileName: string;
  readonly text: string;
}

/** The UTF-16 code units of a file from `start` up to, but not including, `end`. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** What the author wrote there. */
export function textOf(span: Span): string {
  return span.file.text.slice(span.start, span.end);
}

export function spanning(first: Span, last: Span): Span {
  return { file: first.file, start: first.start, end: last.end };
}
