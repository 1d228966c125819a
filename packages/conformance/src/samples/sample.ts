import type {
  Bindings,
  Count,
  DrawOptions,
  HostValue,
  PipelineOptions,
  TextureDescriptor,
} from "@lanewise/runtime";

/** A `.shade` file that states what must come of it. */
export interface Sample {
  /** Its path under samples/, without the extension. */
  readonly name: string;
  /** The rules that it checks and what it shows, as `Rule 5.1: …`. */
  readonly title: string;
  readonly fileName: string;
  readonly source: string;
  /** Exactly these, in source order. */
  readonly diagnostics: readonly ExpectedDiagnostic[];
  readonly runs: readonly Run[];
}

export interface ExpectedDiagnostic {
  readonly line: number;
  readonly severity: string;
  readonly code: string | undefined;
  /** Part of the message or of the hint. */
  readonly mentions: string;
}

export type Results = Readonly<Record<string, HostValue>>;

/** Numbers, or a list of them for each texel. */
type Texels = readonly (number | readonly number[])[];

export interface TextureSpec extends Omit<TextureDescriptor, "data"> {
  readonly data?: Texels;
  /** The texels of each mip. */
  readonly levels?: readonly Texels[];
}

/** One entry of a sample with one set of inputs. Without a size, it is compiled and not run. */
export interface Run {
  /** `main` by default. */
  readonly entry?: string;
  readonly workgroupSize?: readonly number[];
  /** The group and binding number of each binding. */
  readonly slots?: Readonly<Record<string, readonly [number, number]>>;

  readonly threads?: Count;
  readonly workgroups?: Count;
  readonly overrides?: Readonly<Record<string, number | boolean>>;
  readonly bindings?: Bindings;
  readonly textures?: Readonly<Record<string, TextureSpec>>;
  readonly samplers?: Readonly<Record<string, GPUSamplerDescriptor>>;

  /** What `entry` is drawn to, as a fragment. `expect` calls its texels `pixels`. */
  readonly target?: TextureSpec;
  /** The name of the vertex entry. Without one, the pass is full-screen. */
  readonly vertex?: string;
  readonly pipeline?: PipelineOptions;
  readonly draw?: DrawOptions;

  /**
   * The writable bindings afterwards. Where the device makes a choice, as of a subgroup's size, the
   * kernel records it and a function works out the answer from that.
   */
  readonly expect?: object | ((results: Results) => object);
  /** Relative above 1 and absolute below. By default, numbers must be equal. */
  readonly tolerance?: number;
  /** The lines that `console.log` prints, in any order, each from its line number on. */
  readonly logs?: readonly string[];
  /** The kinds of mistake that the reference reports. By default, there must be none. */
  readonly findings?: readonly string[];
  /** Part of the error with which the runtime refuses the run. */
  readonly refusal?: string;
}
