import { execFileSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "esbuild";

/** Within the app, so that what is written here finds its packages. */
const FOLDER = new URL("generated/", import.meta.url);

/** Writes a module as a build with these plugins leaves it, with its packages still outside it. */
export async function writeModule(
  name: string,
  text: string,
  plugins: Plugin[] = [],
): Promise<URL> {
  const source = new URL(`${name}.source.js`, FOLDER);
  const built = new URL(`${name}.js`, FOLDER);
  await mkdir(FOLDER, { recursive: true });
  await writeFile(source, text);
  await build({ entryPoints: [fileURLToPath(source)], outfile: fileURLToPath(built), plugins });
  return built;
}

export interface Cost {
  readonly milliseconds: number;
  readonly cpuMilliseconds: number;
  /** The most memory that the process ever held, Node's own included. */
  readonly megabytes: number;
}

/** What it costs a new process to import a module and call its default export once. */
function inFreshProcess(module: URL): Cost {
  const script = `
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    if (!(await import(process.argv[1])).default()) process.exit(1);
    const { user, system } = process.cpuUsage(cpu);
    console.log(JSON.stringify({
      milliseconds: performance.now() - start,
      cpuMilliseconds: (user + system) / 1000,
      megabytes: process.resourceUsage().maxRSS / 1024,
    }));`;
  const command = ["--input-type=module", "--eval", script, module.href];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) as Cost;
}

/** The least of each figure over some turns, in which the modules alternate. */
export function leastCosts(modules: readonly URL[], turns: number): Cost[] {
  const runs = Array.from({ length: turns }, () => modules.map(inFreshProcess));
  return modules.map((_, position) => {
    const least = (figure: keyof Cost) => Math.min(...runs.map((turn) => turn[position]![figure]));
    return {
      milliseconds: least("milliseconds"),
      cpuMilliseconds: least("cpuMilliseconds"),
      megabytes: least("megabytes"),
    };
  });
}
