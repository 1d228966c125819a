// Runs random programs on every backend. docs/random-programs.md has the usage.
import { parseArgs } from "node:util";
import {
  BACKENDS,
  describeFailure,
  generateProgram,
  runCampaign,
  sourceOf,
} from "../dist/index.js";

const { values } = parseArgs({
  options: {
    count: { type: "string", default: "1000" },
    seed: { type: "string", default: "1" },
    on: { type: "string", default: "cpu,webgpu,webgpu-emulated" },
    print: { type: "boolean" },
  },
});

function wrongCall(message) {
  console.error(message);
  process.exit(2);
}

const [count, seed] = ["count", "seed"].map((name) =>
  /^\d{1,9}$/.test(values[name])
    ? Number(values[name])
    : wrongCall(`--${name} takes a whole number.`),
);
if (values.print) {
  console.log(sourceOf(generateProgram(seed).code));
  process.exit(0);
}

const devices = {};
for (const name of values.on.split(",")) {
  if (!Object.hasOwn(BACKENDS, name)) wrongCall(`--on takes ${Object.keys(BACKENDS).join(", ")}.`);
  devices[name] = await BACKENDS[name]({});
}

const onFailure = (failure) => console.log(describeFailure(failure));
const tally = await runCampaign({ seed, count, devices, onFailure });
const { agreed, javascript, subgroups, refused, failedSeeds } = tally;
console.log(
  `${agreed} agreed (${javascript} also as JavaScript, ${subgroups} with subgroups), ` +
    `${refused} refused for a divergent barrier, ${failedSeeds.length} failed, ` +
    `in ${Math.round(process.uptime())} s`,
);
if (failedSeeds.length > 0) console.log(`Failed seeds: ${failedSeeds.join(" ")}`);
process.exit(failedSeeds.length > 0 ? 1 : 0);
