/**
 * Indices under tests that keep them in range, or that very nearly do. The compiler drops the checks
 * that it can prove needless, and these give it every chance to drop one too many.
 */
import { i32, u32, type Type } from "@lanewise/core";
import { code, type Part } from "../piece.ts";
import { any, INPUT_LENGTH, unknown } from "./operands.ts";
import { freshName } from "./plan.ts";
import { nested, type Scope } from "./scope.ts";
import { integerType } from "./types.ts";

/** Each is specialised for the buffer that it is given. */
export const BUFFER_READERS = [
  `function elementOf<T>(xs: array<T>, k: u32): T {\nreturn xs[k];\n}`,
  `function sumOf(xs: array<i32>): i32 {\nlet sum: i32 = 0;\nfor (const x of xs) sum += x;\nreturn sum;\n}`,
];

export function guardedAccess(outer: Scope, depth: number): Part {
  const { plan } = outer;
  const { chance } = plan;
  const type = integerType(plan);
  const k = freshName(plan, "k");
  const { array, length, count } = anyArray(outer, type);
  const nearly = (text: string) =>
    chance.happens(0.6)
      ? text
      : `${text} ${chance.oneOf(["+", "-"])} ${chance.between(1, count > 2 ? 2 : 1)}`;
  const start = code`let ${k}: ${type.scalar} = ${unknown(outer, type, 1)} % ${count + 3};`;
  const read = (index: Part = nearly(k)) => code`i32(${array}[${index}])`;
  const below = `${nearly(k)} ${chance.oneOf(["<", "<", "<="])} ${nearly(length)}`;
  const within =
    type === i32 && chance.happens(0.7) ? `${k} >= ${chance.between(-1, 1)} && ${below}` : below;

  // Between the test and the access, anything may happen, a change of the index included.
  const body = (rounds: number, assignable: boolean) => {
    const scope = nested(outer, { uniform: false, repeats: outer.repeats * rounds });
    if (rounds > 1) Object.assign(scope, { jumps: [...scope.jumps, "break;", "continue;"] });
    scope.variables.push({ text: k, type, assignable, local: true });
    return code`${plan.grammar.block(scope, depth - 1, chance.between(0, 1))}${scope.note(read())}\n`;
  };
  const noted = (value: Part) => code`{\n${start}\n${outer.note(value)}\n}`;
  const last = nearly(`${length} - 1`);
  const upward = `${k} < ${nearly(length)} && ${k} < ${count + 2}; ${k} += ${chance.between(1, 3)}`;
  return chance.choose<Part>([
    [4, () => code`{\n${start}\nif (${within}) {\n${body(1, true)}}\n}`],
    [2, () => code`${k}: {\n${start}\nif (!(${within})) break ${k};\n${body(1, true)}}`],
    [
      2,
      () =>
        code`for (let ${k}: ${type.scalar} = ${chance.between(0, 1)}; ${upward}) {\n${body(count, false)}}`,
    ],
    [
      1,
      () =>
        code`for (let ${k}: ${type.scalar} = ${length}; ${k} > 0; ${k}--) {\n${body(count, false)}}`,
    ],
    [2, () => noted(code`${within} ? ${read()} : 7`)],
    [1, () => noted(code`i32(!(${within}) || ${read()} > 2)`)],
    [2, () => noted(read(`Math.min(${nearly(k)}, ${last})`))],
    [
      1,
      () =>
        noted(
          read(
            `(${nearly(k)}) ${chance.oneOf([`% (${nearly(length)})`, `& ${count - 1}`, ">> 1", "/ 2"])}`,
          ),
        ),
    ],
    [1, () => outer.note(code`elementOf(ints, ${any(outer, u32, 1)}) + sumOf(ints)`)],
  ]);
}

/** An array of scalars, with its length as an expression of the index's type and as a number. */
function anyArray(scope: Scope, indexType: Type) {
  const { chance } = scope.plan;
  const sized = scope.variables.flatMap(({ text, type }) =>
    type.kind === "array" && type.element.kind === "scalar"
      ? {
          array: text,
          length: `${indexType === u32 ? "u32" : "i32"}(${type.length})`,
          count: type.length!,
        }
      : [],
  );
  const array = chance.oneOf(["ints", "uints", "floats"]);
  const length = indexType === u32 ? `${array}.length` : `i32(${array}.length)`;
  return (chance.happens(0.5) && chance.anyOf(sized)) || { array, length, count: INPUT_LENGTH };
}
