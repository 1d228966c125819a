import { analyze, type Mention, type Resolve, type SourceFile, type Span } from "@lanewise/core";
import type { Location, Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";

/** The files that the server can see. The compiler knows each by its URI. */
export interface Host {
  read(uri: string): string | undefined;
  /** The URI that an import means. */
  locate(specifier: string, importer: string): string | undefined;
  /** Every `.shade` file of the project, for finding references. */
  list(): readonly string[];
  /** The spelling that `locate` and `list` would give. Editors escape URIs differently, and follow no links. */
  canonical(uri: string): string;
}

/** The project as the editor has it: open documents, over what the host holds. */
export class Workspace {
  readonly #host: Host;
  readonly #open: () => readonly TextDocument[];
  readonly #mentions = new Map<string, readonly Mention[]>();
  readonly #documents = new WeakMap<SourceFile, TextDocument>();

  constructor(host: Host, open: () => readonly TextDocument[]) {
    this.#host = host;
    this.#open = open;
  }

  /** After any file has changed, since any other may import it. */
  forget(): void {
    this.#mentions.clear();
  }

  read(uri: string): string | undefined {
    return (
      this.#open()
        .find((document) => document.uri === uri)
        ?.getText() ?? this.#host.read(uri)
    );
  }

  files(): string[] {
    const listed = this.#host.list().map((uri) => this.#asOpened(uri));
    return [...new Set([...this.#open().map(({ uri }) => uri), ...listed])];
  }

  #asOpened(uri: string): string {
    const wanted = this.#host.canonical(uri);
    return (
      this.#open().find((document) => this.#host.canonical(document.uri) === wanted)?.uri ?? wanted
    );
  }

  readonly resolve: Resolve = (specifier, importer) => {
    const located = this.#host.locate(specifier, importer);
    if (located === undefined) return undefined;
    const fileName = this.#asOpened(located);
    const source = this.read(fileName);
    return source === undefined ? undefined : { fileName, source };
  };

  /** The names in a file and in all that it imports. */
  mentions(uri: string): readonly Mention[] {
    let mentions = this.#mentions.get(uri);
    if (!mentions) this.#mentions.set(uri, (mentions = this.mentionsIn(uri, this.read(uri) ?? "")));
    return mentions;
  }

  /** The same for a text that is not the file's own. */
  mentionsIn(uri: string, text: string): readonly Mention[] {
    return analyze(text, { fileName: uri, resolve: this.resolve, mentions: true }).mentions;
  }

  rangeOf({ file, start, end }: Span): Range {
    let document = this.#documents.get(file);
    if (!document) {
      this.#documents.set(
        file,
        (document = TextDocument.create(file.fileName, "shade", 0, file.text)),
      );
    }
    return { start: document.positionAt(start), end: document.positionAt(end) };
  }

  locationOf(span: Span): Location {
    return { uri: span.file.fileName, range: this.rangeOf(span) };
  }
}

/** Where in a document a request is about. */
export interface Cursor {
  readonly workspace: Workspace;
  readonly uri: string;
  readonly text: string;
  readonly offset: number;
}

export function cursorAt(workspace: Workspace, document: TextDocument, position: Position): Cursor {
  return {
    workspace,
    uri: document.uri,
    text: document.getText(),
    offset: document.offsetAt(position),
  };
}

/** Those that touch an offset of a file. A shorthand field and a generic function have several. */
export function touching(mentions: readonly Mention[], uri: string, offset: number): Mention[] {
  return mentions.filter(
    ({ span }) => span.start <= offset && offset <= span.end && span.file.fileName === uri,
  );
}
