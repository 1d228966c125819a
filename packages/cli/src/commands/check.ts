import { STATUS, type Status } from "../failure.ts";
import { compileProject, findFiles, printDiagnostics } from "../project.ts";
import { count, printJson, printMessage } from "../terminal.ts";

export function check(paths: readonly string[], { json }: { readonly json?: boolean }): Status {
  const project = compileProject(findFiles(paths), []);
  const { diagnostics, files, hasErrors } = project;
  if (json) printJson({ diagnostics });
  else if (diagnostics.length > 0) printDiagnostics(project);
  else printMessage(`No problems in ${count(files.length, "file")}.`);
  return hasErrors ? STATUS.badInput : STATUS.ok;
}
