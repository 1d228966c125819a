import { readFileSync } from "node:fs";
import path from "node:path";

/** `trace.config.json`. Its paths are relative to its own folder. */
export interface Config {
  /** The Markdown file that holds the rules. */
  readonly book: string;
  /** The folder of items, one for each rule. */
  readonly items: string;
  /** Globs of the files that may verify a rule by naming it. */
  readonly tests: readonly string[];
  /** The Markdown file whose numbered sections the book refers to, as `§3`. */
  readonly sections?: string;
  readonly codes?: {
    /** A module, and its export whose values each have a `code` and a `rule`. */
    readonly module: string;
    readonly export: string;
    /** A regular expression for a code, as the book writes it. */
    readonly pattern: string;
  };
}

export interface Project extends Config {
  readonly root: string;
}

export function readProject(file: string): Project {
  const config: Partial<Config> = JSON.parse(readFileSync(file, "utf8"));
  const { book, items, tests } = config;
  if (typeof book !== "string" || typeof items !== "string" || !Array.isArray(tests)) {
    throw new Error(`${file} must give "book", "items" and a list of "tests".`);
  }
  return { ...config, book, items, tests, root: path.dirname(path.resolve(file)) };
}

/** A file of the project, with the same line ends on every system. */
export function readText({ root }: Project, file: string): string {
  return new TextDecoder().decode(readFileSync(path.resolve(root, file))).replaceAll("\r\n", "\n");
}
