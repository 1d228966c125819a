// Makes the repository's root installable from a git URL, as the one package `lanewise`.
//
// npm resolves no workspace there. So this builds the packages with pnpm and gathers them under
// `dist/`, where `@lanewise/core` becomes `lanewise/core`: a package may import itself by name.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

// pnpm runs this after installing a checkout, which needs none of it.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const names = readdirSync("packages").filter(
    (name) => !JSON.parse(readFileSync(`packages/${name}/package.json`, "utf8")).private,
  );
  for (const stale of ["node_modules", "dist"]) rmSync(stale, { recursive: true, force: true });
  const filters = names.map((name) => `--filter=@lanewise/${name}`).join(" ");
  execSync(`npx -y pnpm@12 --filter=lanewise ${filters} install --frozen-lockfile`, {
    stdio: "inherit",
  });
  execSync(`npx -y pnpm@12 --config.verify-deps-before-run=false ${filters} run build`, {
    stdio: "inherit",
  });
  for (const name of names) cpSync(`packages/${name}/dist`, `dist/${name}`, { recursive: true });
  cpSync("packages/cli/bin/lanewise.js", "dist/lanewise.js");
  for (const file of readdirSync("dist", { recursive: true })) {
    if (!/\.(js|ts)$/.test(file)) continue;
    const text = readFileSync(path.join("dist", file), "utf8")
      .replaceAll('"@lanewise/', '"lanewise/')
      .replace('"../dist/index.js"', '"lanewise/cli"');
    writeFileSync(path.join("dist", file), text);
  }
}
