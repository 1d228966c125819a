import { createLocator, type Span } from "@lanewise/core";

export type FindingKind =
  | "out-of-range"
  | "data-race"
  | "inactive-lane"
  | "division-by-zero"
  | "not-finite";

/** Something that a program did which is probably a mistake, or on which devices differ. */
export interface Finding {
  readonly kind: FindingKind;
  /** Describes the first time that it happened. */
  readonly message: string;
  readonly fileName: string;
  /** Counted from 1, as is the column. */
  readonly line: number;
  readonly column: number;
}

/** Adds a finding, unless it is known already. Only a new one is described. */
export type Reporter = (kind: FindingKind, span: Span, describe: () => string) => void;

const MOST_OF_A_KIND = 100;

/** The list alone says what is known, so its owner may empty it and hear of everything again. */
export function reporterInto(findings: Finding[]): Reporter {
  const spans = new WeakMap<Finding, Span>();
  return (kind, span, describe) => {
    const alike = findings.filter((finding) => finding.kind === kind);
    const isKnown = alike.some((finding) => isSameSpan(spans.get(finding), span));
    if (isKnown || alike.length >= MOST_OF_A_KIND) return;
    const { fileName, line, column } = createLocator()(span);
    const finding = { kind, message: describe(), fileName, line, column };
    spans.set(finding, span);
    findings.push(finding);
  };
}

function isSameSpan(known: Span | undefined, { file, start, end }: Span): boolean {
  return known?.file === file && known.start === start && known.end === end;
}
