import { check, type Diagnostic as Reported } from "@lanewise/compiler";
import type { Location } from "@lanewise/core";
import { DiagnosticSeverity, type Diagnostic, type Range } from "vscode-languageserver";
import type { Workspace } from "./workspace.ts";

function rangeOf({ line, column, endLine, endColumn }: Location): Range {
  return {
    start: { line: line - 1, character: column - 1 },
    end: { line: endLine - 1, character: endColumn - 1 },
  };
}

const TOP: Range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

/** A mistake in an imported file shows where this file led to it, or else at its top. */
function place(uri: string, reported: Reported): Diagnostic {
  const { code, message, hint, severity, notes = [] } = reported;
  const isOwn = reported.fileName === uri;
  const here = isOwn ? reported : notes.find(({ fileName }) => fileName === uri);
  const related = isOwn ? notes : [{ ...reported, message: "The mistake is here." }, ...notes];
  return {
    range: here ? rangeOf(here) : TOP,
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: "lanewise",
    message: `${isOwn ? "" : "In an imported file: "}${message}${hint ? `\n${hint}` : ""}`,
    relatedInformation: related.map((note) => ({
      location: { uri: note.fileName, range: rangeOf(note) },
      message: note.message,
    })),
  };
}

export function diagnose(workspace: Workspace, uri: string, text: string): Diagnostic[] {
  return check(text, { fileName: uri, resolve: workspace.resolve }).map((reported) =>
    place(uri, reported),
  );
}
