/**
 * JSON with each list of numbers on one line. Unlike `JSON.stringify`, it takes typed arrays for
 * lists and loses nothing: -0 keeps its sign, and NaN and the infinities are strings, not `null`.
 */
export function toJson(value: unknown): string {
  return [...jsonPieces(value)].join("");
}

/** The same text in pieces, since a large buffer's is longer than a string can be. */
export function* jsonPieces(value: unknown, indent = ""): Generator<string> {
  const inner = `${indent}  `;
  if (typeof value !== "object" || value === null) {
    yield scalarToJson(value);
  } else if (!isList(value)) {
    const fields = Object.entries(value).filter(([, field]) => field !== undefined);
    for (const [position, [key, field]] of fields.entries()) {
      yield `${position === 0 ? "{" : ","}\n${inner}${JSON.stringify(key)}: `;
      yield* jsonPieces(field, inner);
    }
    yield fields.length === 0 ? "{}" : `\n${indent}}`;
  } else if (ArrayBuffer.isView(value) || value.every((item) => typeof item !== "object")) {
    yield* scalarListPieces(value);
  } else {
    for (const [position, item] of value.entries()) {
      yield `${position === 0 ? "[" : ","}\n${inner}`;
      yield* jsonPieces(item, inner);
    }
    yield `\n${indent}]`;
  }
}

function isList(value: object): value is readonly unknown[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

const SCALARS_A_PIECE = 4096;

function* scalarListPieces(list: readonly unknown[]): Generator<string> {
  yield "[";
  for (let start = 0; start < list.length; start += SCALARS_A_PIECE) {
    const texts = Array.from(list.slice(start, start + SCALARS_A_PIECE), scalarToJson);
    yield (start > 0 ? ", " : "") + texts.join(", ");
  }
  yield "]";
}

function scalarToJson(value: unknown): string {
  if (typeof value !== "number") return JSON.stringify(value);
  if (!Number.isFinite(value)) return `"${value}"`;
  return Object.is(value, -0) ? "-0" : String(value);
}
