import type { Rule } from "./book.ts";
import { codesNamedBy, passingTests } from "./check.ts";
import type { Item } from "./items.ts";
import type { Code, Naming, Survey } from "./survey.ts";

export interface MatrixRow extends Rule {
  readonly item: string | undefined;
  readonly verification: Item["verification"] | undefined;
  readonly verifiedBy: readonly Omit<Naming, "rule">[];
  /** Those that the rule names, and those that name the rule. */
  readonly codes: readonly Code[];
  /** Absent where no test run is given. */
  readonly passingTests: number | undefined;
}

export function matrix(survey: Survey): MatrixRow[] {
  return survey.rules.map((rule) => {
    const item = survey.items.find((candidate) => candidate.rule === rule.number);
    const named = codesNamedBy(survey, rule);
    return {
      ...rule,
      item: item?.file,
      verification: item?.verification,
      verifiedBy: survey.namings
        .filter((naming) => naming.rule === rule.number && item?.files.includes(naming.file))
        .map(({ file, line }) => ({ file, line })),
      codes: survey.codes.filter((code) => code.rule === rule.number || named.includes(code.code)),
      passingTests: passingTests(survey, rule.number),
    };
  });
}
