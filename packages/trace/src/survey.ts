/** Reads all that the check and the matrix are made from. */
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { globSync } from "tinyglobby";
import { parseBook, rulesNamedIn, sectionsOf, type Rule } from "./book.ts";
import { readText, type Project } from "./config.ts";
import { readItems, type Item } from "./items.ts";

/** The first line of a file that names a rule. */
export interface Naming {
  readonly rule: string;
  readonly file: string;
  readonly line: number;
}

export interface Code {
  readonly name: string;
  readonly code: string;
  readonly rule: string | undefined;
}

export interface TestResult {
  readonly file: string;
  readonly title: string;
  readonly passed: boolean;
}

export interface Survey {
  readonly project: Project;
  readonly rules: readonly Rule[];
  readonly items: readonly Item[];
  readonly namings: readonly Naming[];
  readonly codes: readonly Code[];
  /** The numbers of the sections that the book may refer to. */
  readonly sections: ReadonlySet<string>;
  /** Absent where no test run is given. */
  readonly results: readonly TestResult[] | undefined;
}

export async function survey(project: Project, resultsFile?: string): Promise<Survey> {
  const items = readItems(project);
  const tests = globSync([...project.tests], { cwd: project.root, ignore: "**/node_modules/**" });
  const inspected = items.flatMap(({ verification, files }) =>
    verification === "inspection" ? files : [],
  );
  const files = [...new Set([...tests, ...inspected])]
    .filter((file) => exists(project, file))
    .sort();
  const headings = project.sections ? sectionsOf(readText(project, project.sections)) : [];
  return {
    project,
    rules: parseBook(readText(project, project.book)),
    items,
    namings: files.flatMap((file) => namingsIn(file, readText(project, file))),
    codes: await codesOf(project),
    sections: new Set(
      headings.flatMap(({ heading }) => /^§?(\d+(?:\.\d+)*)/.exec(heading)?.[1] ?? []),
    ),
    results: resultsFile === undefined ? undefined : resultsIn(project, resultsFile),
  };
}

export function exists({ root }: Project, file: string): boolean {
  return existsSync(path.join(root, file));
}

function namingsIn(file: string, text: string): Naming[] {
  const first = new Map<string, Naming>();
  text.split("\n").forEach((line, index) => {
    for (const rule of rulesNamedIn(line)) {
      if (!first.has(rule)) first.set(rule, { rule, file, line: index + 1 });
    }
  });
  return [...first.values()];
}

async function codesOf({ root, codes }: Project): Promise<Code[]> {
  if (!codes) return [];
  const module = await import(pathToFileURL(path.join(root, codes.module)).href);
  const registry: Record<string, Omit<Code, "name">> | undefined = module[codes.export];
  if (!registry) throw new Error(`${codes.module} has no export named ${codes.export}.`);
  return Object.entries(registry).map(([name, { code, rule }]) => ({ name, code, rule }));
}

/** What the JSON reporters of Vitest and Jest write. */
interface Report {
  readonly testResults: readonly {
    readonly name: string;
    readonly assertionResults: readonly { readonly fullName: string; readonly status: string }[];
  }[];
}

function resultsIn(project: Project, file: string): TestResult[] {
  const { testResults }: Report = JSON.parse(readText(project, path.resolve(file)));
  return testResults.flatMap(({ name, assertionResults }) =>
    assertionResults.map(({ fullName, status }) => ({
      file: path.relative(project.root, path.resolve(project.root, name)),
      title: fullName,
      passed: status === "passed",
    })),
  );
}
