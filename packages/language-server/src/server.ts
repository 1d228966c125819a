import {
  TextDocuments,
  TextDocumentSyncKind,
  type Connection,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { complete, signatureHelp } from "./completion.ts";
import { diagnose } from "./diagnostics.ts";
import { hover } from "./hover.ts";
import { definition, prepareRename, references, rename } from "./navigation.ts";
import { documentSymbols } from "./symbols.ts";
import { cursorAt, Workspace, type Cursor, type Host } from "./workspace.ts";

/** Answers an editor over a connection. `hostFor` is given the URIs of the project's folders. */
export function serve(connection: Connection, hostFor: (folders: readonly string[]) => Host): void {
  const documents = new TextDocuments(TextDocument);
  let workspace: Workspace;
  let pending: ReturnType<typeof setTimeout> | undefined;

  connection.onInitialize(({ workspaceFolders, rootUri }) => {
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : []);
    workspace = new Workspace(hostFor(folders), () => documents.all());
    return {
      serverInfo: { name: "lanewise" },
      capabilities: {
        textDocumentSync: TextDocumentSyncKind.Incremental,
        hoverProvider: true,
        completionProvider: { triggerCharacters: [".", "@", '"'] },
        signatureHelpProvider: { triggerCharacters: ["(", ","] },
        definitionProvider: true,
        referencesProvider: true,
        renameProvider: { prepareProvider: true },
        documentSymbolProvider: true,
      },
    };
  });

  /** One document at a time, the edited one first, so that the next edit can cut the rest short. */
  function publish(uris: readonly string[]): void {
    clearTimeout(pending);
    const [first, ...rest] = uris;
    if (first === undefined) return;
    pending = setTimeout(() => {
      publish(rest);
      const document = documents.get(first);
      if (!document) return;
      const diagnostics = diagnose(workspace, first, document.getText());
      void connection.sendDiagnostics({ uri: first, version: document.version, diagnostics });
    });
  }

  function changed(...first: string[]): void {
    workspace.forget();
    publish([...new Set([...first, ...documents.keys()])]);
  }

  documents.onDidChangeContent(({ document }) => changed(document.uri));
  documents.onDidClose(({ document }) => {
    void connection.sendDiagnostics({ uri: document.uri, diagnostics: [] });
    changed();
  });
  connection.onDidChangeWatchedFiles(() => changed());

  function atCursor<Params extends TextDocumentPositionParams, Result>(
    answer: (cursor: Cursor, params: Params) => Result,
  ) {
    return (params: Params) => {
      const document = documents.get(params.textDocument.uri);
      return document && answer(cursorAt(workspace, document, params.position), params);
    };
  }

  connection.onHover(atCursor(hover));
  connection.onCompletion(atCursor(complete));
  connection.onSignatureHelp(atCursor(signatureHelp));
  connection.onDefinition(atCursor(definition));
  connection.onReferences(
    atCursor((cursor, { context }) => references(cursor, context.includeDeclaration)),
  );
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onRenameRequest(
    atCursor((cursor, { newName }) => {
      // An editor that watches no files has not said what changed on disk.
      workspace.forget();
      return rename(cursor, newName);
    }),
  );
  connection.onDocumentSymbol(({ textDocument: { uri } }) =>
    documentSymbols(workspace, uri, workspace.read(uri) ?? ""),
  );

  documents.listen(connection);
  connection.listen();
}
