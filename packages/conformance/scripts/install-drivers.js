// Makes sure that the tests' drivers are there: installs them where it may, or says how to.
import { execFileSync } from "node:child_process";
import { DRIVER_PACKAGES, dawn, findChromium } from "@lanewise/conformance";
import which from "which";

function aptGet(...parameters) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  execFileSync("apt-get", ["-qq", ...parameters], { env, stdio: ["ignore", "ignore", "inherit"] });
}

try {
  findChromium();
  await dawn();
} catch (error) {
  const mayInstall = process.getuid?.() === 0 && which.sync("apt-get", { nothrow: true });
  // A driver that the user chose is not for a package to mend.
  if (!mayInstall || process.env.LANEWISE_CHROMIUM) {
    console.error(error.message);
    process.exit(1);
  }
  console.error(`Installing ${DRIVER_PACKAGES.join(" and ")} for the tests.`);
  aptGet("update");
  aptGet("install", "--yes", "--no-install-recommends", ...DRIVER_PACKAGES);
}
