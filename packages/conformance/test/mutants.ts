/** Samples as a slip of the hand, a bad merge or a half-saved file would leave them. */
import fc from "fast-check";

const TOKEN =
  /\/\*[^]*?\*\/|\/\/.*|"[^"\n]*"|\d[\w.]*|[\p{L}_$#][\w\p{L}]*|[-+*/%<>=!&|^]+|\s+|[^]/gu;

const words = (text: string) => text.split(" ");

/** A token is often swapped for one of its own family, so that the mutant gets past the parser. */
const FAMILIES: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^\d/, words("0 1 2 3 31 32 255 65536 0.5 1e38 1e39 1e-46 2147483648 4294967295 4294967296 -1")],
  [
    /^(f32|[iu]32|bool|number|(vec|mat)\d\w*)$/,
    words("f32 i32 u32 bool vec2 vec3i vec4u vec3b mat2 mat3x2 void array atomic f32[]"),
  ],
  [
    /^[-+*/%<>=!&|^]+$/,
    words("+ - * / % ** << >> >>> < >= === != & | ^ && || = += /= <<= ||= ++ ! ~ => ,"),
  ],
  [
    /^(let|const|return|break|continue|if|while)$/,
    words("let const return break continue if while"),
  ],
];

const STRANGERS = words(
  "( ) [ ] { } < > ; , . ... : ? @ # ` ${ \" ' \\ /* // \n \0 \uD800 😀 this new typeof as export declare static " +
    "class function case default else true @inout @unchecked @compute [] {} () .length .x .xy [0] " +
    "__proto__ constructor toString Math console.log workgroupBarrier() subgroupAdd atomicAdd select",
);

const KINDS = [
  "family",
  "family",
  "family",
  "name",
  "name",
  "name",
  "delete",
  "insert",
  "line",
  "cut",
] as const;

export interface Edit {
  readonly kind: (typeof KINDS)[number];
  readonly place: number;
  readonly choice: number;
}

const index = fc.noBias(fc.nat(2 ** 20));
const edit = fc.record({ kind: fc.noBias(fc.constantFrom(...KINDS)), place: index, choice: index });
export const edits: fc.Arbitrary<Edit[]> = fc.array(edit, { minLength: 1, maxLength: 2 });

function pick<Element>(from: readonly Element[], which: number): Element | undefined {
  return from[which % from.length];
}

export function mutate(source: string, { kind, place, choice }: Edit): string {
  const tokens = (source.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  const replace = (fits: RegExp, by: (token: string) => string | undefined) => {
    const at = pick(
      tokens.flatMap((token, each) => (fits.test(token) ? [each] : [])),
      place,
    );
    return (at === undefined ? tokens : tokens.with(at, by(tokens[at]!) ?? "")).join("");
  };
  switch (kind) {
    case "family": {
      const [fits, members] = pick(FAMILIES, choice)!;
      return replace(fits, () => pick(members, choice >> 4));
    }
    case "name": {
      const isName = /^(?!(const|let|function|export|declare|return|if|for|class)$)\p{L}/u;
      return replace(isName, () =>
        pick(
          tokens.filter((token) => isName.test(token)),
          choice,
        ),
      );
    }
    case "delete":
      return replace(/\S/, () => "");
    case "insert":
      return replace(/\S/, (token) => `${token} ${pick(STRANGERS, choice)} `);
    case "line": {
      const lines = tokens.join("").split("\n");
      return lines
        .toSpliced(place % lines.length, choice % 2, pick(lines, choice >> 1)!)
        .join("\n");
    }
    case "cut":
      return tokens.join("").slice(0, place % (source.length + 1));
  }
}
