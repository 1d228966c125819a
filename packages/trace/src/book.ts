import { createHash } from "node:crypto";

export interface Rule {
  /** Such as `"8.7"`. */
  readonly number: string;
  readonly title: string;
  readonly chapter: string;
  readonly line: number;
  readonly text: string;
  /** The paragraphs that open with a bold label, such as "Rationale", by that label. */
  readonly parts: Readonly<Record<string, string>>;
  /** Of what the rule demands. Reflowing it, or changing its other parts, leaves this alone. */
  readonly fingerprint: string;
}

interface Section {
  readonly heading: string;
  readonly line: number;
  readonly lines: string[];
}

/** The text under each heading. A `#` in a code block starts none. */
export function sectionsOf(markdown: string): Section[] {
  const sections: Section[] = [];
  let isInCode = false;
  markdown.split("\n").forEach((text, index) => {
    if (text.startsWith("```")) isInCode = !isInCode;
    const heading = isInCode ? undefined : /^#+ +(.*)/.exec(text)?.[1];
    if (heading === undefined) sections.at(-1)?.lines.push(text);
    else sections.push({ heading: heading.trim(), line: index + 1, lines: [] });
  });
  return sections;
}

/** A rule is a heading such as `Rule 8.7: Title`. Its chapter is the last heading of another form. */
export function parseBook(markdown: string): Rule[] {
  const rules: Rule[] = [];
  let chapter = "";
  for (const { heading, line, lines } of sectionsOf(markdown)) {
    const [, number, title = ""] = /^Rule (\d+\.\d+):? *(.*)/.exec(heading) ?? [];
    if (!number) {
      chapter = heading;
      continue;
    }
    const [text = "", ...labelled] = lines.join("\n").split(/\n\n\*\*([^*\n]+)\.\*\*\s/);
    const parts = labelled.flatMap((label, at) =>
      at % 2 === 0 ? [[label, labelled[at + 1]!.trim()]] : [],
    );
    const words = text.replaceAll(/-{3,}/g, "-").replaceAll(/\s+/g, " ").trim();
    const fingerprint = createHash("sha256").update(words).digest("hex").slice(0, 16);
    rules.push({
      number,
      title,
      chapter,
      line,
      text: text.trim(),
      parts: Object.fromEntries(parts),
      fingerprint,
    });
  }
  return rules;
}

/** The numbers in "Rule 8.7" and in "Rules 2.1, 2.2 and 3.4". */
export function rulesNamedIn(text: string): string[] {
  const lists = text.match(/\bRules? \d+\.\d+(?:(?:, | and |, and )\d+\.\d+)*/g) ?? [];
  return lists.flatMap((list) => list.match(/\d+\.\d+/g)!);
}
