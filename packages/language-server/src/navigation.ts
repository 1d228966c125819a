/** Definition, references and rename. A symbol is known by where it is declared. */
import { parse, textOf, type Mention, type Span } from "@lanewise/core";
import {
  LSPErrorCodes,
  ResponseError,
  type Location,
  type Range,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { touching, type Cursor } from "./workspace.ts";

function keyOf({ file, start }: Span): string {
  return `${start} ${file.fileName}`;
}

/** An imported name's own declaration is in the other file, even under an alias. */
function declarationsAt({ workspace, uri, offset }: Cursor): { use: Span; declaration: Span }[] {
  const found = touching(workspace.mentions(uri), uri, offset).flatMap((mention) => {
    const declaration = mention.meaning()?.declaration;
    return declaration ? [{ use: mention.span, declaration }] : [];
  });
  return [...new Map(found.map((each) => [keyOf(each.declaration), each])).values()];
}

export function definition(cursor: Cursor): Location[] {
  return declarationsAt(cursor).map(({ declaration }) => cursor.workspace.locationOf(declaration));
}

/** Only a file that spells the name, or that is open, can refer to it or to an alias of it. */
function mentionsInProject({ workspace, uri }: Cursor, name: string): Mention[] {
  const files = workspace
    .files()
    .filter((file) => file === uri || workspace.read(file)?.includes(name));
  return files.flatMap((file) => workspace.mentions(file));
}

function occurrences(mentions: readonly Mention[], declaration: Span, name?: string): Span[] {
  const spans = mentions
    .filter(({ span }) => name === undefined || textOf(span) === name)
    .filter((mention) => {
      const declared = mention.meaning()?.declaration;
      return declared && keyOf(declared) === keyOf(declaration);
    })
    .map(({ span }) => span);
  const distinct = [...new Map(spans.map((span) => [keyOf(span), span])).values()];
  return distinct.sort(
    (a, b) => a.file.fileName.localeCompare(b.file.fileName) || a.start - b.start,
  );
}

export function references(cursor: Cursor, includeDeclaration: boolean): Location[] {
  const [found] = declarationsAt(cursor);
  if (!found) return [];
  const { declaration } = found;
  return occurrences(mentionsInProject(cursor, textOf(declaration)), declaration)
    .filter((span) => includeDeclaration || keyOf(span) !== keyOf(declaration))
    .map((span) => cursor.workspace.locationOf(span));
}

function refuse(message: string): never {
  throw new ResponseError(LSPErrorCodes.RequestFailed, message);
}

function renameable(cursor: Cursor): { use: Span; declaration: Span } {
  const [found] = declarationsAt(cursor);
  if (!found) return refuse("Only a name that a .shade file declares can be renamed.");
  const isAlias = textOf(found.use) !== textOf(found.declaration);
  if (!isAlias && found.declaration.file.fileName.includes("/node_modules/")) {
    return refuse("This is declared in an installed package.");
  }
  return found;
}

export function prepareRename(cursor: Cursor): Range {
  return cursor.workspace.rangeOf(renameable(cursor).use);
}

function isName(word: string): boolean {
  const text = word.startsWith("#") ? `class A { ${word} = 0 }` : `let ${word} = 0`;
  return (
    /^#?[\p{ID_Continue}$]+$/u.test(word) && parse({ fileName: "", text }).problems.length === 0
  );
}

export function rename(cursor: Cursor, newName: string): WorkspaceEdit {
  const { use, declaration } = renameable(cursor);
  const name = textOf(use);
  if (!isName(newName)) return refuse(`"${newName}" cannot be a name.`);
  const mentions = mentionsInProject(cursor, name).filter(({ span }) => textOf(span) === name);
  const changes: Record<string, TextEdit[]> = {};
  const byPlace = new Map<string, Mention[]>();
  for (const mention of mentions) {
    byPlace.set(keyOf(mention.span), [...(byPlace.get(keyOf(mention.span)) ?? []), mention]);
  }
  for (const span of occurrences(mentions, declaration, name)) {
    const here = byPlace.get(keyOf(span))!;
    if (
      newName !== name &&
      here.some((mention) =>
        mention.choices().some((choice) => choice.name === newName && choice.declaration),
      )
    ) {
      return refuse(`"${newName}" already means something else where this is used.`);
    }
    const newText = replacement(here, declaration, name, newName);
    (changes[span.file.fileName] ??= []).push({ range: cursor.workspace.rangeOf(span), newText });
  }
  return { changes };
}

/** The shorthand `{ x }` is a field and a variable at once, and only one of them is renamed. */
function replacement(
  mentions: readonly Mention[],
  declaration: Span,
  name: string,
  newName: string,
): string {
  const isRenamed = (mention: Mention) => {
    const declared = mention.meaning()?.declaration;
    return !!declared && keyOf(declared) === keyOf(declaration);
  };
  const members = mentions.filter(({ isMember }) => isMember);
  const variables = mentions.filter(({ isMember }) => !isMember);
  if (members.length === 0 || variables.length === 0) return newName;
  return variables.some(isRenamed) ? `${name}: ${newName}` : `${newName}: ${name}`;
}
