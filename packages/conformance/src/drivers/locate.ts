import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import which from "which";

/** Debian's names. Dawn reaches any Vulkan driver through the loader in `libvulkan1`. */
export const DRIVER_PACKAGES = ["chromium", "libvulkan1"] as const;

const CHROMIUM_COMMANDS = ["chromium", "chromium-browser", "google-chrome"];
const SWIFTSHADER_MANIFEST = "vk_swiftshader_icd.json";

/** The error for a driver that is not there. It names the command that installs it. */
export function missingDriver(cause: string): Error {
  return new Error(
    `${cause}\nOn Debian, this installs what the tests need:\n` +
      `  sudo apt-get install ${DRIVER_PACKAGES.join(" ")}\n` +
      "Elsewhere, set LANEWISE_CHROMIUM to a Chromium or Chrome executable and, on Linux, install " +
      "the Vulkan loader. VK_ICD_FILENAMES chooses a Vulkan driver other than SwiftShader.",
  );
}

/** The browser that `LANEWISE_CHROMIUM` names, or else the first on the PATH. */
export function findChromium(): string {
  const chosen = process.env["LANEWISE_CHROMIUM"];
  for (const command of chosen ? [chosen] : CHROMIUM_COMMANDS) {
    const path = which.sync(command, { nothrow: true });
    if (path) return path;
  }
  throw missingDriver(
    chosen ? `LANEWISE_CHROMIUM is ${chosen}, which is no executable.` : "Chromium was not found.",
  );
}

/** The Vulkan manifest of the SwiftShader that ships with Chromium. */
export function findSwiftShader(): string {
  const folder = dirname(realpathSync(findChromium()));
  // A distribution's command is a script in bin/ that starts the browser from a folder of its own.
  const folders = [".", "../lib/chromium", "../lib64/chromium-browser"];
  const manifest = folders.map((path) => join(folder, path, SWIFTSHADER_MANIFEST)).find(existsSync);
  if (!manifest) throw missingDriver(`The Chromium in ${folder} has no ${SWIFTSHADER_MANIFEST}.`);
  return manifest;
}
