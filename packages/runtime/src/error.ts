/** What went wrong, for programs to switch on. The message says where. */
export type ErrorCode =
  | "destroyed"
  | "device-lost"
  | "driver"
  | "invalid-binding"
  | "invalid-entry"
  | "invalid-option"
  | "invalid-range"
  | "invalid-size"
  | "invalid-value"
  | "limit"
  | "out-of-memory"
  | "unavailable";

/** Everything that the runtime throws or rejects with. */
export class LanewiseError extends Error {
  override readonly name = "LanewiseError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function fail(code: ErrorCode, message: string): never {
  throw new LanewiseError(code, message);
}

/** Gives a fault from below the runtime a code, and keeps it as the cause. */
export function asLanewiseError(code: ErrorCode, cause: unknown): LanewiseError {
  if (cause instanceof LanewiseError) return cause;
  return new LanewiseError(code, (cause as Error | undefined)?.message ?? String(cause), { cause });
}

/** A value as a message quotes it: short, however large the value is. */
export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  const { constructor, length } = value as unknown[];
  return (constructor?.name ?? "Object") + (length === undefined ? "" : `(${length})`);
}
