import { workspace, type ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

/** VS Code calls this when the first `.shade` file is opened. */
export async function activate(context: ExtensionContext): Promise<void> {
  const server = {
    module: context.asAbsolutePath("dist/server.cjs"),
    transport: TransportKind.stdio,
  };
  const fileEvents = workspace.createFileSystemWatcher("**/*.shade");
  const client = new LanguageClient("lanewise", "Lanewise", server, {
    documentSelector: [{ language: "shade" }],
    synchronize: { fileEvents },
  });
  context.subscriptions.push(fileEvents, client);
  await client.start();
}
