import { createLocator, type Location, type Span } from "@lanewise/core";

export type FindingKind =
  | "out-of-range"
  | "data-race"
  | "inactive-lane"
  | "division-by-zero"
  | "not-finite";

/** Something that a program did which is probably a mistake, or on which devices differ. */
export interface Finding extends Location {
  readonly kind: FindingKind;
  /** Describes the first time that it happened. */
  readonly message: string;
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
    const finding = { kind, message: describe(), ...createLocator()(span) };
    spans.set(finding, span);
    findings.push(finding);
  };
}

function isSameSpan(known: Span | undefined, { file, start, end }: Span): boolean {
  return known?.file === file && known.start === start && known.end === end;
}
