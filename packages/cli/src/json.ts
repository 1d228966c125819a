/** JSON as people write it, with comments and trailing commas, and with faults located. */
import { printParseErrorCode, visit } from "jsonc-parser";
import { Failure, STATUS } from "./failure.ts";

const COMPLAINTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol:
    "This is not JSON: names and text go in double quotes, and numbers are finite decimals.",
  InvalidNumberFormat: "This is not a JSON number.",
  UnexpectedEndOfNumber: "This number is unfinished.",
  PropertyNameExpected: "Expected a name in double quotes.",
  ValueExpected: "Expected a value.",
  ColonExpected: "Expected `:`.",
  CommaExpected: "Expected `,` before this.",
  CloseBraceExpected: "Expected `}`.",
  CloseBracketExpected: "Expected `]`.",
  EndOfFileExpected: "Expected the file to end after its one value.",
  UnexpectedEndOfComment: "This comment is never closed.",
  UnexpectedEndOfString: "This string is never closed.",
};

/** Far deeper than any type, and far from the end of the stack. */
const DEEPEST = 64;

/** Unlike `JSON.parse`, it refuses a name that is given twice, and a number that overflows. */
export function parseJson(text: string, fileName: string): unknown {
  const results: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [results];
  let key = "";

  function refuse(message: string, length: number, row: number, character: number): never {
    const [line, column] = [row + 1, character + 1];
    const place = { fileName, line, column, endLine: line, endColumn: column + length };
    const report = { severity: "error", message, ...place } as const;
    throw new Failure(STATUS.badInput, [report], new Map([[fileName, text]]));
  }

  function add(value: unknown): void {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    // Assigning to `__proto__` would set the prototype.
    else Object.defineProperty(parent, key, { value, enumerable: true });
  }

  const begin =
    (create: () => (typeof open)[number]) =>
    (_: number, length: number, row: number, character: number) => {
      if (open.length > DEEPEST) refuse("This is nested too deeply.", length, row, character);
      const container = create();
      add(container);
      open.push(container);
    };

  visit(
    text,
    {
      onObjectBegin: begin(() => ({})),
      onArrayBegin: begin(() => []),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, _, length, row, character) {
        if (Object.hasOwn(open.at(-1)!, name)) {
          refuse(`${JSON.stringify(name)} is given twice.`, length, row, character);
        }
        key = name;
      },
      onLiteralValue(value, _, length, row, character) {
        if (value === Infinity || value === -Infinity) {
          refuse("This number is too large.", length, row, character);
        }
        add(value);
      },
      onError(code, _, length, row, character) {
        const complaint = COMPLAINTS[printParseErrorCode(code)] ?? "This is not valid JSON.";
        refuse(complaint, length, row, character);
      },
    },
    { allowTrailingComma: true },
  );
  return results[0];
}
