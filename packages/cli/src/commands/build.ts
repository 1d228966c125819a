import path from "node:path";
import { badInput, STATUS, type Status } from "../failure.ts";
import { OUTPUTS, targetsFor, type OutputKind } from "../outputs.ts";
import { compileProject, findFiles, isFolder, printDiagnostics, type Project } from "../project.ts";
import { count, printJson, printMessage } from "../terminal.ts";
import { writeAll, type FileToWrite } from "../write.ts";

export interface BuildOptions {
  readonly emit?: readonly OutputKind[];
  readonly outDir?: string;
  readonly json?: boolean;
  readonly watch?: boolean;
}

/** Writes nothing unless every file compiles. */
export function build(
  paths: readonly string[],
  options: BuildOptions,
  onRead?: (files: string[]) => void,
): Status {
  const { emit = ["js"], outDir, json } = options;
  const project = compileProject(findFiles(paths), targetsFor(emit));
  onRead?.([...project.sources.keys()]);
  if (!json) printDiagnostics(project);
  const outputs = project.hasErrors ? [] : outputsOf(project, emit, placer(paths, outDir));
  requireDistinct([...project.sources.keys()], outputs);
  writeAll(outputs);

  if (json) printJson({ diagnostics: project.diagnostics, files: outputs.map(({ file }) => file) });
  else if (project.hasErrors) printMessage("Nothing was written.");
  else {
    printMessage(
      `Built ${count(outputs.length, "file")} from ${count(project.files.length, "source")}.`,
    );
  }
  return project.hasErrors ? STATUS.badInput : STATUS.ok;
}

type Place = (source: string) => string;

function outputsOf(project: Project, kinds: readonly OutputKind[], place: Place): FileToWrite[] {
  return project.files.flatMap((compiled) => {
    // Two kinds can ask for the same file.
    const outputs = new Map(kinds.flatMap((kind) => OUTPUTS[kind].emit(compiled)));
    return [...outputs].map(([suffix, contents]) => ({
      file: place(compiled.file) + suffix,
      contents,
    }));
  });
}

/** As with `tsc`, `outDir` stands for the deepest folder that holds all the paths. */
function placer(paths: readonly string[], outDir: string | undefined): Place {
  if (outDir === undefined) return (source) => source;
  const folders = paths.map((given) => path.resolve(isFolder(given) ? given : path.dirname(given)));
  const root = folders.reduce(commonFolder);
  return (source) => path.join(outDir, path.relative(root, source));
}

function commonFolder(first: string, second: string): string {
  const steps = path.relative(first, second).split(path.sep);
  return path.join(first, ...steps.filter((step) => step === ".."));
}

/** Case is ignored, as it is by the file systems of macOS and Windows. */
function requireDistinct(sources: readonly string[], outputs: readonly FileToWrite[]): void {
  const keyOf = (file: string) => path.resolve(file).toLowerCase();
  const taken = new Map(sources.map((source) => [keyOf(source), source]));
  for (const { file } of outputs) {
    const other = taken.get(keyOf(file));
    if (other !== undefined) {
      throw badInput(
        `Writing ${file} would replace ${other}.`,
        "Rename a file or an entry, so that the names differ by more than their case.",
      );
    }
    taken.set(keyOf(file), file);
  }
}
