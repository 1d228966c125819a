import { spawn } from "node:child_process";
import {
  createProtocolConnection,
  type PublishDiagnosticsParams,
} from "vscode-languageserver/node";
import { report, type Row } from "../measure.ts";

const START = `const { listen } = await import(${JSON.stringify(import.meta.resolve("@lanewise/language-server/node"))});
listen(process.stdin, process.stdout);`;

const FUNCTIONS = 250;
const EDITS = 40;

function step(n: number): string {
  return `function step${n}(p: vec3, k: f32): f32 {
  let sum = 0.0;
  for (let i = 0; i < 4; i++) sum += sin(p.x * k + xs[i]) * ${n}.5;
  const q = p * 2 + vec3(sum, k, 1);
  if (sum > 1) return length(q);
  return ${n > 0 ? `step${n - 1}(q, sum)` : "k"};
}
`;
}

/** Its first line is the one that is edited. */
const SOURCE = `
declare const xs: storage<array<f32>, "read_write">;
${Array.from({ length: FUNCTIONS }, (_, n) => step(n)).join("\n")}
@compute export function main(@builtin("global_invocation_id") gid: vec3u) {
  xs[gid.x] = step${FUNCTIONS - 1}(vec3(gid), 1);
}`;

export const row: Row = {
  summary: "From an edit of a 2,000-line file to its diagnostics, through an LSP client",
  async run() {
    const server = spawn(process.execPath, ["--input-type=module", "-e", START], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    const client = createProtocolConnection(server.stdout, server.stdin);
    const uri = "untitled:edited.shade";
    let publish: (published: PublishDiagnosticsParams) => void;
    const answer = (method: string, params: object) =>
      new Promise<PublishDiagnosticsParams>((resolve) => {
        publish = resolve;
        void client.sendNotification(method, params);
      });
    client.onNotification("textDocument/publishDiagnostics", (published) => publish(published));
    client.listen();
    await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
    await answer("textDocument/didOpen", {
      textDocument: { uri, languageId: "shade", version: 0, text: SOURCE },
    });

    const times: number[] = [];
    const range = { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } };
    for (let version = 1; version <= EDITS; version++) {
      const mistakes = version % 2;
      const contentChanges = [
        { range, text: `const EDITED = ${mistakes ? "unknown" : version};\n` },
      ];
      const start = performance.now();
      const { diagnostics } = await answer("textDocument/didChange", {
        textDocument: { uri, version },
        contentChanges,
      });
      times.push(performance.now() - start);
      if (diagnostics.length !== mistakes) {
        throw new Error(`An edit gave ${diagnostics.length} diagnostics.`);
      }
    }
    client.dispose();
    server.stdin.end();

    const sorted = times.toSorted((a, b) => a - b);
    const [first, median, slow] = [times[0], sorted[EDITS / 2], sorted[EDITS * 0.9]].map((time) =>
      time!.toFixed(1),
    );
    report(
      `${SOURCE.split("\n").length} lines`,
      `median ${median} ms   90th percentile ${slow} ms   first ${first} ms`,
    );
  },
};
