/** The commands and their options. Each command's code loads only when it is called. */
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { OUTPUT_KINDS, type OutputKind } from "./outputs.ts";
import { STATUS, type Status } from "./failure.ts";

export function createProgram(finish: (status: Status) => void): Command {
  const program = new Command("lanewise")
    .description("Compiles and runs shaders and kernels written in TypeScript syntax.")
    .version(manifest.version)
    .showHelpAfterError("Add --help to see how to call it.")
    .addHelpText("after", "\nThe exit status is 0, 1 for a fault in the input, 2 for a wrong call.")
    .exitOverride();

  program
    .command("check")
    .description("report the errors and warnings of .shade files")
    .argument("<paths...>", "files, or folders to search")
    .option("--json", "print the diagnostics as JSON")
    .action(async (paths, options) => {
      const { check } = await import("./commands/check.ts");
      finish(check(paths, options));
    });

  program
    .command("build")
    .description("compile .shade files; a.shade gives a.shade.js and a.shade.d.ts")
    .argument("<paths...>", "files, or folders to search")
    .option("--emit <kinds>", `any of ${OUTPUT_KINDS.join(",")} (default: js)`, addKinds)
    .option("--out-dir <folder>", "write there, and not beside each source")
    .option("--watch", "build again whenever a source, or a file that it imports, changes")
    .option("--json", "print the diagnostics and the written files as JSON")
    .action(async (paths, options) => {
      if (options.watch) return (await import("./commands/watch.ts")).watchAndBuild(paths, options);
      const { build } = await import("./commands/build.ts");
      finish(build(paths, options));
    });

  jobCommand(program, "run")
    .description("run a kernel, and print its writable bindings as JSON")
    .addOption(
      new Option("--backend <name>", "where to run it")
        .choices(["cpu", "webgpu", "auto", "reference"])
        .default("cpu"),
    )
    .option("--json", "print errors as JSON too")
    .action(async (file, options) => {
      const { run } = await import("./commands/run.ts");
      finish(await run(file, options));
    });

  jobCommand(program, "verify")
    .description("find a kernel's mistakes, and results that depend on the device's subgroups")
    .option("--tolerance <fraction>", "how far floats may differ, by their size", amount, 1e-4)
    .option("--absolute-tolerance <amount>", "how far floats may always differ", amount, 0)
    .option("--json", "print the findings and differences as JSON")
    .action(async (file, options) => {
      const { verify } = await import("./commands/verify.ts");
      finish(await verify(file, options));
    });

  program
    .command("render")
    .description("draw a full-screen fragment entry to a PNG file, on the CPU")
    .argument("<file>", "a .shade file")
    .requiredOption("-o, --output <png>", "the file to write")
    .addOption(
      new Option("--size <WxH>", "the picture's width and height in pixels")
        .argParser(pictureSize)
        .default([512, 512], "512x512"),
    )
    .option("-i, --input <job>", "a JSON file with the bindings, or - for stdin")
    .option("--entry <name>", "which entry to draw, where the file has several")
    .option("--json", "print the diagnostics and the written file as JSON")
    .addHelpText("after", RENDER_HELP)
    .action(async (file, options) => {
      const { render } = await import("./commands/render.ts");
      finish(await render(file, options));
    });

  program
    .command("caps")
    .description("show the subgroup support of this machine, or of the devices in reports")
    .argument("[reports...]", "JSON from vulkaninfo, vulkan.gpuinfo.org or D3d12info, or folders")
    .option("--for <file>", "say whether each entry of a .shade file would be native or emulated")
    .option("--json", "print the devices and the summary as JSON")
    .action(async (reports, options) => {
      const { caps } = await import("./commands/caps.ts");
      finish(await caps(reports, options));
    });

  program
    .command("lsp")
    .description("run the language server, for an editor that starts it")
    .option("--stdio", "talk over stdin and stdout, as it always does")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      const { listen } = await import("@lanewise/language-server/node");
      listen(process.stdin, process.stdout);
      finish(STATUS.ok);
    });

  return program;
}

const JOB_HELP = `
A job is JSON, with comments if you like:
  {
    "entry": "saxpy",  // needed where the file has several
    "threads": 3,      // or [x, y, z]; or "workgroups"
    "bindings": { "params": { "scale": 2 }, "xs": [1, 2, 3], "ys": 3 },
    "overrides": { "GAIN": 0.5 }
  }
A number given for an unsized array means that many zeroed elements.`;

const RENDER_HELP = `
A job is JSON, with comments if you like:
  {
    "bindings": {
      "time": 1.5,
      "photo": "photo.png",                // a texture: a PNG file, from the job's folder
      "smooth": { "magFilter": "linear" }  // a sampler
    },
    "overrides": { "GAIN": 0.5 }
  }`;

function jobCommand(program: Command, name: string): Command {
  return program
    .command(name)
    .argument("<file>", "a .shade file")
    .option("-i, --input <job>", "a JSON file with the size and the bindings, or - for stdin")
    .option("--entry <name>", "which entry to run, where the file has several")
    .addOption(
      new Option("--threads <count>", "how many invocations: n, or x,y,z")
        .argParser(extent)
        .conflicts("workgroups"),
    )
    .option("--workgroups <count>", "how many whole workgroups: n, or x,y,z", extent)
    .addHelpText("after", JOB_HELP);
}

function addKinds(text: string, earlier: readonly OutputKind[] = []): OutputKind[] {
  const kinds = text.split(",").map((word) => {
    const kind = OUTPUT_KINDS.find((known) => known === word.trim());
    if (!kind) throw new InvalidArgumentError(`The kinds are ${OUTPUT_KINDS.join(", ")}.`);
    return kind;
  });
  return [...new Set([...earlier, ...kinds])];
}

/** A leading zero is refused, so that "1,000" is not taken for one by none. */
function extent(text: string): number[] {
  const counts = text.split(/[,x]/).map((count) => count.trim());
  if (counts.length > 3 || !counts.every((count) => /^(?:0|[1-9]\d*)$/.test(count))) {
    throw new InvalidArgumentError("Give one to three whole numbers, as in 1000 or 640,480.");
  }
  return counts.map(Number);
}

function pictureSize(text: string): number[] {
  if (/^[1-9]\d*x[1-9]\d*$/.test(text)) return text.split("x").map(Number);
  throw new InvalidArgumentError("Give a width and a height, as in 640x480.");
}

function amount(text: string): number {
  const value = Number(text);
  if (text.trim() !== "" && value >= 0 && value < Infinity) return value;
  throw new InvalidArgumentError("Give a number that is 0 or more, as in 1e-3.");
}
