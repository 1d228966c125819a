/** Branches, loops and jumps. Every loop ends within a few rounds, whatever its body does. */
import { bool, type Type } from "@lanewise/core";
import { code, joined, removable, type Part } from "../piece.ts";
import { any } from "./operands.ts";
import { freshName } from "./plan.ts";
import { has, isInferred, nested, spend, type Scope } from "./scope.ts";
import { annotation, integerType } from "./types.ts";

const MOST_ROUNDS = 3;

function block(scope: Scope, depth: number, changes: Partial<Scope> = {}): Part {
  const inner = nested(scope, { uniform: false, ...changes });
  return scope.plan.grammar.block(inner, depth - 1);
}

/** A `break`, `continue` or `return`. */
export function jump(scope: Scope): Part | undefined {
  const { chance } = scope.plan;
  const leaves = scope.leave && (scope.jumps.length === 0 || chance.happens(0.25));
  return leaves ? scope.leave(scope) : chance.anyOf(scope.jumps);
}

function blockThatMayJump(scope: Scope, depth: number, changes: Partial<Scope> = {}): Part {
  const body = block(scope, depth, changes);
  const last = scope.plan.chance.happens(0.3) ? jump(nested(scope, changes)) : undefined;
  return last ? code`${body}${removable(last)}` : body;
}

export function guardedJump(scope: Scope): Part | undefined {
  const statement = jump(scope);
  return statement && code`if (${any(scope, bool, 2)}) {\n${statement}\n}`;
}

export function branch(scope: Scope, depth: number): Part {
  const isVote = has(scope, "subgroups") && scope.plan.chance.happens(0.2);
  const condition = isVote ? code`subgroupAny(${any(scope, bool, 1)})` : any(scope, bool, 2);
  const first = code`if (${condition}) {\n${blockThatMayJump(scope, depth)}}`;
  return scope.plan.chance.happens(0.5) ? first : code`${first} else {\n${block(scope, depth)}}`;
}

export function switchStatement(scope: Scope, depth: number): Part {
  const { chance } = scope.plan;
  const selector = code`${any(scope, integerType(scope.plan), 2)} & ${chance.oneOf([3, 3, 7])}`;
  const heads = chance.shuffled([
    "case 0:",
    "case 1:",
    "case 2:",
    "case 3:",
    "case 6:",
    "default:",
  ]);
  const jumps = [...scope.jumps, "break;"];
  const clauses = heads.slice(0, chance.between(1, 4)).map((head) => {
    if (chance.happens(0.2)) return removable(head);
    const end = chance.happens(0.6) ? (jump(nested(scope, { jumps })) ?? "") : "";
    return removable(code`${head} {\n${block(scope, depth, { jumps })}${removable(end)}}`);
  });
  return code`switch (${selector}) {\n${joined(clauses, "")}}`;
}

export function labelledBlock(scope: Scope, depth: number): Part {
  const label = freshName(scope.plan, "label");
  const jumps = [...scope.jumps, `break ${label};`, `break ${label};`];
  return code`${label}: {\n${block(scope, depth, { jumps })}}`;
}

export function loop(scope: Scope, depth: number): Part {
  const { plan } = scope;
  const label = has(scope, "labels") && plan.chance.happens(0.6) && freshName(plan, "label");
  const own = ["break;", "continue;", ...(label ? [`break ${label};`, `continue ${label};`] : [])];
  const name = freshName(plan, "n");
  const type = integerType(plan);
  const declared = code`let ${name}${isInferred(scope, type) ? "" : annotation(type)}`;
  const head = label ? `${label}: ` : "";

  const inside = (counterType: Type, rounds = MOST_ROUNDS) => {
    const changes = { jumps: [...scope.jumps, ...own], repeats: scope.repeats * rounds };
    const inner = nested(scope, { ...changes, uniform: false });
    inner.variables.push({ text: name, type: counterType });
    return inner;
  };
  const inner = inside(type);
  const body = () => code`{\n${block(inner, depth)}}`;
  const limit = (where: Scope) =>
    plan.chance.happens(0.3)
      ? plan.chance.between(1, MOST_ROUNDS)
      : code`(${any(where, type, 1)} & ${MOST_ROUNDS})`;
  const more = (test: string) => code`${test} < ${MOST_ROUNDS} && ${any(inner, bool, 2)}`;

  return plan.chance.choose<Part>([
    [5, () => code`${head}for (${declared} = 0; ${name} < ${limit(inner)}; ${name}++) ${body()}`],
    [2, () => code`${head}for (${declared} = ${limit(scope)}; ${name} > 0; ${name}--) ${body()}`],
    [2, () => code`${declared} = 0;\n${head}while (${more(`${name}++`)}) ${body()}`],
    [
      1,
      () =>
        code`${declared} = 0;\n${head}while (true) {\nif (!(${more(`${name}++`)})) break;\n${block(inner, depth)}}`,
    ],
    [2, () => code`${declared} = 0;\n${head}do ${body()} while (${more(`++${name}`)});`],
    [
      3,
      () => {
        const array = plan.chance.anyOf(
          scope.variables.filter(
            ({ type }) => type.kind === "array" && type.length! * scope.repeats <= 100,
          ),
        );
        if (array?.type.kind !== "array") return undefined;
        const each = block(inside(array.type.element, array.type.length), depth);
        return code`${head}for (const ${name} of ${array.text}) {\n${each}}`;
      },
    ],
  ]);
}

/** A block at the end of a chain of `else if` that is deeper than a target lets a function nest. */
export function deepNest(scope: Scope, depth: number): Part {
  const levels = scope.plan.chance.between(60, 130);
  spend(scope, { size: levels, steps: levels });
  const arms = Array.from({ length: levels }, (_, level) => ({
    ...code`if (${scope.id} === ${level * 9 + 2}) { ${level % 20 === 1 ? (jump(scope) ?? "") : ""} } else `,
    simplest: "",
  }));
  return code`${joined(arms, "")}{\n${blockThatMayJump(scope, Math.min(depth, 2))}}`;
}
