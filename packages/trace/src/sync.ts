import { newItem, writeItem } from "./items.ts";
import type { Survey } from "./survey.ts";

/** Makes the missing items, and lists in each the tests that name its rule. It reviews nothing. */
export function sync({ project, rules, items, namings }: Survey): void {
  for (const rule of rules) {
    const item =
      items.find((candidate) => candidate.rule === rule.number) ?? newItem(project, rule);
    const files = namings.filter((naming) => naming.rule === rule.number).map(({ file }) => file);
    if (item.verification === "test") writeItem(project, { ...item, files });
  }
}

/** Records that someone has judged each rule's verification against its present text. */
export function review({ project, rules, items }: Survey, numbers: readonly string[]): void {
  const reviewed = numbers.map((number) => {
    const rule = rules.find((candidate) => candidate.number === number);
    const item = items.find((candidate) => candidate.rule === number);
    if (!rule || !item) throw new Error(`There is no ${rule ? "item for " : ""}Rule ${number}.`);
    return { ...item, fingerprint: rule.fingerprint };
  });
  for (const item of reviewed) writeItem(project, item);
}
