// Runs the conformance tests on a second shader compiler, at each subgroup width that it has.
// Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const WIDTHS = [4, 8, 16];

const root = fileURLToPath(new URL("../../..", import.meta.url));
const prefix = process.env.LANEWISE_LAVAPIPE ?? join(root, "node_modules/.cache/lavapipe");
const manifest = join(prefix, `share/vulkan/icd.d/lvp_icd.${machine()}.json`);

// Debian 12's Mesa is too old for Dawn, so lavapipe comes from conda-forge.
if (!existsSync(manifest)) {
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const parameters = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    prefix,
    ...channel,
    "mesa-lavapipe",
  ];
  if (spawnSync("micromamba", parameters, { stdio: "inherit" }).status !== 0) {
    console.error(`lavapipe was not found. With micromamba on the PATH, this installs it:`);
    console.error(`  micromamba ${parameters.join(" ")}`);
    process.exit(1);
  }
}

// This lavapipe crashes on any sample of a texture, in plain WebGPU too.
const ALL = ["packages/conformance", "--exclude", "**/graphics-samples.test.ts"];
const filters = process.argv.length > 2 ? process.argv.slice(2) : ALL;
for (const width of WIDTHS) {
  console.log(`lavapipe, subgroups of ${width}`);
  const { status } = spawnSync("vitest", ["run", ...filters], {
    cwd: root,
    stdio: "inherit",
    env: { ...process.env, VK_ICD_FILENAMES: manifest, LP_NATIVE_VECTOR_WIDTH: String(32 * width) },
  });
  if (status !== 0) process.exitCode = 1;
}
