/** An item records how a rule is verified, and which wording of it that was last judged against. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { globSync } from "tinyglobby";
import { parse, stringify } from "yaml";
import type { Rule } from "./book.ts";
import { readText, type Project } from "./config.ts";

export interface Item {
  readonly file: string;
  readonly rule: string;
  readonly fingerprint: string;
  /** A rule that no test can show is verified by reading the listed files. */
  readonly verification: "test" | "inspection";
  readonly files: readonly string[];
  /** Front matter that this tool has no use for, and the Markdown after it. Both are kept. */
  readonly extra: Readonly<Record<string, unknown>>;
  readonly body: string;
}

/** Rule 8.7 is `RULE-0807.md`. */
export function itemFile(project: Project, number: string): string {
  const digits = number.split(".").map((part) => part.padStart(2, "0"));
  return path.posix.join(project.items, `RULE-${digits.join("")}.md`);
}

export function readItems(project: Project): Item[] {
  const files = globSync(path.posix.join(project.items, "RULE-*.md"), { cwd: project.root });
  return files.sort().map((file) => {
    const [, head = "", body = ""] =
      /^---\n([^]*?)\n---\n?([^]*)/.exec(readText(project, file)) ?? [];
    // Every value is text, or Rule 4.10 would be Rule 4.1.
    const {
      rule,
      fingerprint,
      verification,
      files: listed,
      ...extra
    } = parse(head, { schema: "failsafe" }) ?? {};
    if (
      typeof rule !== "string" ||
      !["test", "inspection"].includes(verification) ||
      !Array.isArray(listed)
    ) {
      throw new Error(
        `${file} must open with a rule, a verification of "test" or "inspection", and a list of files.`,
      );
    }
    return { file, rule, fingerprint, verification, files: listed, extra, body };
  });
}

export function newItem(project: Project, { number, fingerprint }: Rule): Item {
  const file = itemFile(project, number);
  const book = path.posix.relative(path.posix.dirname(file), project.book);
  const body = `\nThe text of Rule ${number} is in [the rule book](${book}).\n`;
  return { file, rule: number, fingerprint, verification: "test", files: [], extra: {}, body };
}

export function writeItem({ root }: Project, { file, extra, body, ...fields }: Item): void {
  const target = path.join(root, file);
  mkdirSync(path.dirname(target), { recursive: true });
  writeFileSync(target, `---\n${stringify({ ...fields, ...extra })}---\n${body}`);
}
