import { rulesNamedIn, type Rule } from "./book.ts";
import { itemFile, type Item } from "./items.ts";
import { exists, type Survey } from "./survey.ts";

export interface Fault {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** Every way in which the book, the items, the tests and the codes disagree. */
export function check(survey: Survey): Fault[] {
  return [...survey.rules.flatMap((rule) => [...ruleFaults(survey, rule)]), ...strays(survey)];
}

function* ruleFaults(survey: Survey, rule: Rule): Generator<Fault> {
  const { project, rules, items, codes, sections } = survey;
  const { number, line } = rule;
  const inBook = (what: string) => ({
    file: project.book,
    line,
    message: `Rule ${number} ${what}`,
  });
  if (rules.find((other) => other.number === number) !== rule) {
    return yield inBook("is defined twice.");
  }

  const item = items.find((candidate) => candidate.rule === number);
  if (item) yield* itemFaults(survey, rule, item);
  else yield inBook(`has no item. Run \`trace sync\` to make ${itemFile(project, number)}.`);

  for (const code of codesNamedBy(survey, rule)) {
    if (!codes.some((known) => known.code === code)) {
      yield inBook(`names the unknown code ${code}.`);
    }
  }
  for (const [, section] of wholeText(rule).matchAll(/§(\d+(?:\.\d+)*)/g)) {
    if (!sections.has(section!)) {
      yield inBook(`refers to §${section}, and there is no such section.`);
    }
  }
}

function* itemFaults(survey: Survey, { number, fingerprint }: Rule, item: Item): Generator<Fault> {
  const { project, namings, results } = survey;
  const inItem = (message: string) => ({ file: item.file, message });
  if (item.fingerprint !== fingerprint) {
    yield inItem(
      `Rule ${number} has changed since it was reviewed. See that its tests still prove it, then run \`trace review ${number}\`.`,
    );
  }
  if (item.files.length === 0) {
    yield inItem(`Rule ${number} has no verification. Name it in a test, then run \`trace sync\`.`);
  }
  for (const file of item.files) {
    if (!exists(project, file)) yield inItem(`${file}, which verifies Rule ${number}, is gone.`);
    else if (!namings.some((naming) => naming.file === file && naming.rule === number)) {
      yield inItem(`${file} no longer names Rule ${number}.`);
    }
  }
  const needsPass = results && item.verification === "test" && item.files.length > 0;
  if (needsPass && passingTests(survey, number) === 0) {
    yield inItem(`No test that names Rule ${number} ran and passed.`);
  }
}

/** Whatever points to a rule that the book lacks. */
function* strays({
  project,
  rules,
  items,
  namings,
  codes,
  results = [],
}: Survey): Generator<Fault> {
  const known = new Set<string | undefined>(rules.map(({ number }) => number));
  for (const { file, rule } of items) {
    if (!known.has(rule)) yield { file, message: `There is no Rule ${rule} for this item.` };
  }
  const titled = results.flatMap(({ file, title }) =>
    rulesNamedIn(title).map((rule) => ({ rule, file })),
  );
  const unknown = [...titled, ...namings].filter(({ rule }) => !known.has(rule));
  for (const { rule, ...place } of new Map(
    unknown.map((each) => [`${each.rule} ${each.file}`, each]),
  ).values()) {
    yield { ...place, message: `This names Rule ${rule}, which does not exist.` };
  }
  for (const { name, code, rule } of codes) {
    const message = `${code} ${name} has no rule${rule ? `: there is no Rule ${rule}` : ""}.`;
    if (!known.has(rule)) yield { file: project.codes!.module, message };
  }
}

function wholeText({ text, parts }: Rule): string {
  return [text, ...Object.values(parts)].join("\n");
}

export function codesNamedBy({ project }: Survey, rule: Rule): string[] {
  return project.codes
    ? [...new Set(wholeText(rule).match(new RegExp(project.codes.pattern, "g")))]
    : [];
}

export function passingTests({ results }: Survey, number: string): number | undefined {
  return results?.filter(
    ({ passed, title }) => passed && title.includes(number) && rulesNamedIn(title).includes(number),
  ).length;
}
