import { Command, CommanderError } from "commander";
import { check } from "./check.ts";
import { readProject } from "./config.ts";
import { matrix } from "./matrix.ts";
import { survey } from "./survey.ts";
import { review, sync } from "./sync.ts";

/** Runs the command, and gives the exit status: 0, 1 for a fault, or 2 for a wrong call. */
export async function main(commandArguments: readonly string[]): Promise<number> {
  let status = 0;
  const program = new Command("trace")
    .description("Ties each rule of a rule book to the tests that prove it.")
    .option("--config <file>", "the project's settings", "trace.config.json")
    .option(
      "--results <file>",
      "a Vitest or Jest JSON report: a rule then needs a test that passed",
    )
    .exitOverride();
  const read = () => survey(readProject(program.opts()["config"]), program.opts()["results"]);

  program
    .command("check", { isDefault: true })
    .description("report each break in the trace, and print nothing if there is none")
    .action(async () => {
      const faults = check(await read());
      for (const { file, line, message } of faults) {
        console.error(`${file}${line ? `:${line}` : ""}: ${message}`);
      }
      status = faults.length > 0 ? 1 : 0;
    });
  program
    .command("sync")
    .description("make missing items, and update the files that each lists")
    .action(async () => sync(await read()));
  program
    .command("review")
    .description("record that these rules' tests prove their present text")
    .argument("<rules...>", "numbers, such as 8.7")
    .action(async (numbers) => review(await read(), numbers));
  program
    .command("matrix")
    .description("print every rule with its verification and codes, as JSON")
    .action(async () => console.log(JSON.stringify(matrix(await read()), undefined, 2)));

  try {
    await program.parseAsync(commandArguments, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(error instanceof Error ? error.message : error);
    return 1;
  }
}
