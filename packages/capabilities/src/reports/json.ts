/** Reading JSON of which nothing is known. What is absent is `undefined`; what is wrong throws. */

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value if it is an object, and otherwise an empty one. */
export function members(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** The value if it is a list, and otherwise an empty one. */
export function items(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Reports write a number as itself or as digits in a string, and a truth as a boolean or 0/1. */
export function integerAt(object: JsonObject, key: string): number | undefined {
  const value = object[key] ?? undefined;
  if (value === undefined) return undefined;
  if (typeof value === "boolean") return Number(value);
  if (typeof value !== "object" && /^\d+$/.test(String(value))) return Number(value);
  throw new TypeError(`The report's ${key} is ${JSON.stringify(value)}, not a whole number.`);
}
