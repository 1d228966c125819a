type List = ArrayLike<unknown>;

function isList(value: unknown): value is List {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/**
 * Where a result departs from an answer, one line for each place. A struct's answer may leave fields
 * out, and an array of vectors, which is flat on the host, may be written nested.
 */
export function* differences(
  actual: unknown,
  expected: unknown,
  tolerance = 0,
  path = "",
): Generator<string> {
  if (isList(expected)) {
    const items = Array.from(expected).flat(ArrayBuffer.isView(actual) ? 2 : 0);
    if (!isList(actual) || actual.length !== items.length) {
      yield `${path} has ${(actual as List | undefined)?.length} elements, not ${items.length}`;
      return;
    }
    for (const [index, item] of items.entries()) {
      yield* differences(actual[index], item, tolerance, `${path}[${index}]`);
    }
  } else if (typeof expected === "object" && expected !== null) {
    for (const [key, field] of Object.entries(expected)) {
      const found = (actual as Record<string, unknown> | undefined)?.[key];
      yield* differences(found, field, tolerance, path ? `${path}.${key}` : key);
    }
  } else if (!isClose(actual, expected, tolerance)) {
    yield `${path} is ${String(actual)}, not ${String(expected)}`;
  }
}

function isClose(actual: unknown, expected: unknown, tolerance: number): boolean {
  if (typeof actual !== "number" || typeof expected !== "number") return actual === expected;
  return Math.abs(actual - expected) <= tolerance * Math.max(1, Math.abs(expected));
}
