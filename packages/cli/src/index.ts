import { CommanderError } from "commander";
import { Failure, fileFailure, STATUS, type Status } from "./failure.ts";
import { createProgram } from "./program.ts";
import { printJson, printReports } from "./terminal.ts";

/** Runs the `lanewise` command on its arguments, and gives the exit status. It never rejects. */
export async function main(commandArguments: readonly string[]): Promise<Status> {
  // A reader such as `head` may stop listening, which is no fault.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", stopOnWriteError);

  let status: Status = STATUS.ok;
  let json = false;
  const program = createProgram((result) => (status = result));
  program.hook("preAction", (_, command) => void (json = command.opts()["json"] === true));
  try {
    await program.parseAsync(commandArguments, { from: "user" });
    return status;
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) return error.exitCode === 0 ? STATUS.ok : STATUS.wrongCall;
    const failure = Failure.from(error);
    if (json) printJson({ diagnostics: failure.reports });
    else printReports(failure.reports, failure.sources);
    if (process.env["LANEWISE_DEBUG"]) console.error(error);
    return failure.status;
  }
}

function stopOnWriteError(error: NodeJS.ErrnoException): void {
  if (error.code === "EPIPE") return;
  printReports(fileFailure("write", "the output", error).reports);
  process.exit(STATUS.badInput);
}
