import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import {
  createProtocolConnection,
  type Diagnostic,
  type TextEdit,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";

const START = `import { listen } from ${JSON.stringify(new URL("../dist/node.js", import.meta.url))};
listen(process.stdin, process.stdout);`;

/** A real LSP client, talking to the built server in a process of its own. */
export async function startEditor(files: Record<string, string>) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "lanewise (lsp) ")));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  const server = spawn(process.execPath, ["--input-type=module", "-e", START], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const waiting = new Map<string, (diagnostics: Diagnostic[]) => void>();
  const documents = new Map<string, TextDocument>();
  connection.onNotification("textDocument/publishDiagnostics", ({ uri, version, diagnostics }) => {
    if (version === documents.get(uri)?.version) waiting.get(uri)?.(diagnostics);
  });
  connection.listen();
  await connection.sendRequest("initialize", {
    processId: null,
    rootUri: pathToFileURL(folder).href,
    capabilities: {},
  });
  const uriOf = (name: string) => pathToFileURL(path.join(folder, name)).href;
  const nameOf = (uri: string) => path.basename(decodeURIComponent(uri));
  const diagnostics = (name: string) =>
    new Promise<Diagnostic[]>((resolve) => waiting.set(uriOf(name), resolve));

  /** Opens or changes a document, and gives its diagnostics. */
  async function type(name: string, text: string) {
    const uri = uriOf(name);
    const version = (documents.get(uri)?.version ?? 0) + 1;
    documents.set(uri, TextDocument.create(uri, "shade", version, text));
    const published = diagnostics(name);
    await connection.sendNotification(
      version === 1 ? "textDocument/didOpen" : "textDocument/didChange",
      {
        textDocument: { uri, version, languageId: "shade", text },
        contentChanges: [{ text }],
      },
    );
    return published;
  }

  /** Sends a request about the place that ‸ marks. */
  async function ask(method: string, marked: string, params = {}, name = "main.shade") {
    await type(name, marked.replace("‸", ""));
    const uri = uriOf(name);
    const position = documents.get(uri)!.positionAt(marked.indexOf("‸"));
    return connection.sendRequest<never>(`textDocument/${method}`, {
      textDocument: { uri },
      position,
      ...params,
    });
  }

  /** The text of each file that some edits change. */
  function apply(changes: Record<string, TextEdit[]>) {
    const edited = Object.entries(changes).map(([uri, edits]) => {
      const document =
        documents.get(uri) ?? TextDocument.create(uri, "shade", 0, files[nameOf(uri)]!);
      return [nameOf(uri), TextDocument.applyEdits(document, edits)];
    });
    return Object.fromEntries(edited);
  }

  async function close() {
    const exited = new Promise((resolve) => server.once("exit", resolve));
    await connection.sendRequest("shutdown");
    await connection.sendNotification("exit");
    await exited;
    connection.dispose();
    rmSync(folder, { recursive: true });
  }

  return { type, ask, apply, diagnostics, nameOf, close };
}
