import { getSystemErrorMap } from "node:util";
import type { Report } from "@lanewise/compiler";

export const STATUS = { ok: 0, badInput: 1, wrongCall: 2 } as const;

export type Status = (typeof STATUS)[keyof typeof STATUS];

/** A report that belongs to no place in a file. */
export type Remark = Pick<Report, "severity" | "message" | "hint">;

/** Text by file name, for code frames. */
export type Sources = ReadonlyMap<string, string>;

/** Ends a command, with what to tell the user. */
export class Failure extends Error {
  readonly status: Status;
  readonly reports: readonly (Report | Remark)[];
  readonly sources: Sources | undefined;

  constructor(status: Status, reports: readonly (Report | Remark)[], sources?: Sources) {
    super(reports[0]?.message);
    this.status = status;
    this.reports = reports;
    this.sources = sources;
  }

  /** Explains anything that a command may throw. */
  static from(thrown: unknown): Failure {
    if (thrown instanceof Failure) return thrown;
    const error: NodeJS.ErrnoException = thrown instanceof Error ? thrown : new Error(`${thrown}`);
    if (error.name === "LanewiseError") return badInput(error.message);
    if (error.errno !== undefined) return fileFailure("use", error.path ?? "a file", error);
    return badInput(
      `Lanewise failed: ${error.message}`,
      "This is a bug in Lanewise. Set LANEWISE_DEBUG=1 for the details to report.",
    );
  }
}

export function badInput(message: string, hint?: string): Failure {
  return new Failure(STATUS.badInput, [{ severity: "error", message, ...(hint && { hint }) }]);
}

export function wrongCall(message: string, hint?: string): Failure {
  return new Failure(STATUS.wrongCall, badInput(message, hint).reports);
}

/** Runs an action on a file, and words a refusal by the system as "Cannot read a.shade: why." */
export function onFile<Result>(verb: "read" | "write", file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const cause = error as NodeJS.ErrnoException;
    throw cause.errno === undefined ? error : fileFailure(verb, file, cause);
  }
}

/** Where the system's own wording would mislead. */
const REASONS: Readonly<Record<string, string>> = {
  EISDIR: "it is a folder",
  EEXIST: "a file is in the place of its folder",
};

export function fileFailure(verb: string, file: string, error: NodeJS.ErrnoException): Failure {
  const reason = REASONS[`${error.code}`] ?? getSystemErrorMap().get(error.errno!)?.[1];
  return badInput(`Cannot ${verb} ${file}: ${reason ?? error.message}.`);
}
