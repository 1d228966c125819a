import * as fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { newProject, published, ROOT, run } from "./project.ts";

test("the root depends on all that the published packages do", () => {
  const { dependencies } = JSON.parse(fs.readFileSync(path.join(ROOT, "package.json"), "utf8"));
  const needed = published.flatMap((manifest) => Object.keys(manifest.dependencies ?? {}));
  expect(new Set(Object.keys(dependencies))).toEqual(
    new Set(needed.filter((name) => !name.startsWith("@lanewise/"))),
  );
});

test("the repository installs from a git URL as the one package lanewise", async () => {
  const project = newProject();
  onTestFinished(project.remove);
  // A repository of the working tree, so that changes count before they are committed.
  const repository = project.at("repository");
  const files = await run(
    ROOT,
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files
    .split("\0")
    .filter((name) => name && fs.existsSync(path.join(ROOT, name)))) {
    fs.cpSync(path.join(ROOT, file), path.join(repository, file));
  }
  const git = (...words: string[]) =>
    run(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.invalid",
      ...words,
    );
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "-m", "test");
  await project.install(`git+${pathToFileURL(repository).href}`);

  project.write(
    "job.json",
    JSON.stringify({
      entry: "accumulate",
      threads: 2,
      bindings: { params: { scale: 1 }, xs: [1, 2], ys: 2 },
    }),
  );
  const printed = await run(
    project.folder,
    "npx",
    "--no-install",
    "lanewise",
    "run",
    "src/kernels.shade",
    "--input",
    "job.json",
  );
  expect(JSON.parse(printed)).toEqual({ ys: [2, 4] });

  for (const name of ["main.js", "typed.ts"]) {
    project.write(`src/${name}`, project.read(`src/${name}`).replace("@lanewise/", "lanewise/"));
  }
  const script = `await import("./src/main.js");
    const { compile } = await import("lanewise/compiler");
    console.log(JSON.stringify([compile("").diagnostics, await (await compute("cpu"))()]));`;
  const output = await project.node(
    "--import",
    "lanewise/compiler/register",
    "--input-type=module",
    "-e",
    script,
  );
  expect(JSON.parse(output)).toEqual([[], [64, 20, 40, 60]]);

  await run(project.folder, "npx", "--no-install", "lanewise", "build", "src");
  const tsc = [
    path.join(ROOT, "node_modules/typescript/bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
  ];
  expect(await project.node(...tsc, "src/typed.ts")).toBe("");
}, 400_000);
