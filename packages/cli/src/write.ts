import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onFile } from "./failure.ts";

export interface FileToWrite {
  readonly file: string;
  readonly contents: string | Uint8Array;
}

/**
 * Writes every file beside its place, and only then renames them all into place. So no reader sees
 * half a file, and a full disk or a locked folder leaves the old outputs as they were.
 */
export function writeAll(files: readonly FileToWrite[]): void {
  const drafts: [draft: string, file: string][] = [];
  try {
    for (const { file, contents } of files) {
      onFile("write", file, () => {
        // A file that is left alone wakes no watcher.
        if (existsSync(file) && readFileSync(file).equals(Buffer.from(contents))) return;
        const draft = path.join(path.dirname(file), `.lanewise-${randomUUID()}`);
        mkdirSync(path.dirname(file), { recursive: true });
        drafts.push([draft, file]);
        writeFileSync(draft, contents);
      });
    }
    for (const [draft, file] of drafts) onFile("write", file, () => renameSync(draft, file));
  } finally {
    for (const [draft] of drafts) rmSync(draft, { force: true });
  }
}
