import { tintMessages } from "@lanewise/conformance";
import typeGpuPlugin from "unplugin-typegpu/esbuild";
import { leastCosts, writeModule } from "../compiling/modules.ts";
import { lanewiseModule, threeModule, typeGpuModule } from "../compiling/programs.ts";
import { compare, reportTimes, type Contender, type Row } from "../measure.ts";

const FUNCTIONS = 200;
const FRESH_TURNS = 5;

async function contender(name: string, module: URL): Promise<Contender> {
  const { default: run } = (await import(module.href)) as { default: () => string };
  const check = async () => {
    const wgsl = run();
    const errors = (await tintMessages(wgsl)).filter((message) => message.includes(" error: "));
    const functions = wgsl.match(/\bfn shape\d+/g)?.length;
    if (errors.length > 0) throw new Error(`Tint refuses the WGSL of ${name}: ${errors[0]}`);
    if (functions !== FUNCTIONS) throw new Error(`${name} emitted ${functions} functions.`);
  };
  return { name, run, check };
}

export const row: Row = {
  summary: `compiling ${FUNCTIONS} functions; the peers always make WGSL alone`,
  async run(wanted) {
    const names = ["Lanewise", "three.js", "TypeGPU"];
    const peers = [
      await writeModule("three", threeModule(FUNCTIONS)),
      await writeModule("typegpu", typeGpuModule(FUNCTIONS), [typeGpuPlugin()]),
    ];
    const toWgsl = await writeModule("wgsl", lanewiseModule(FUNCTIONS, ["wgsl"]));
    const toAll = await writeModule("all", lanewiseModule(FUNCTIONS));

    for (const [title, ours] of [
      ["to WGSL, warm", toWgsl],
      ["to all targets, warm", toAll],
    ] as const) {
      if (!wanted(title)) continue;
      const modules = [ours, ...peers];
      await compare(
        title,
        await Promise.all(modules.map((each, at) => contender(names[at]!, each))),
      );
    }

    const title = "to WGSL, fresh process";
    if (!wanted(title)) return;
    const times = leastCosts([toWgsl, ...peers], FRESH_TURNS).map((cost) => cost.milliseconds);
    reportTimes(title, names, times);
  },
};
