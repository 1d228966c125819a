/**
 * WGSL as the runtime runs it. Override `n` of the entry has `@id(n)`.
 *
 * WebGPU runs whole workgroups, at most 65,535 along an axis, and cannot bind an empty buffer. The
 * code makes up for all three by reading one reserved uniform, the dispatch block.
 */
export interface WgslCode {
  readonly source: string;
  readonly entryPoint: string;
  /** The slot of the dispatch block. Absent where the code needs nothing from it. */
  readonly dispatchBlock?: { readonly group: number; readonly binding: number };
  /**
   * The id of a `bool` override that folds the dispatch, for counts that only the device knows.
   * Where it is true, the workgroup at (x, y) is number `x + y * FOLD_WIDTH` of those that the
   * dispatch block counts, with x varying fastest, and does nothing if there are not that many.
   */
  readonly foldOverride?: number;
  /**
   * The id of a `bool` override for a dispatch that is issued in one piece, and whose bindings are
   * exactly as long as their arrays. The code then reads neither offset nor lengths from the block.
   */
  readonly regularOverride?: number;
  /** Present where the entry uses subgroups. `source` then emulates them, and runs on any device. */
  readonly subgroups?: {
    /** The workgroup memory that `source` needs, the author's included. */
    readonly workgroupBytes: number;
    /** What may stand in for `source` on a device that has subgroups, best first. */
    readonly native: readonly NativeWgsl[];
  };
}

export interface NativeWgsl extends Pick<WgslCode, "source" | "entryPoint"> {
  /** It needs the language feature `subgroup_id`. */
  readonly readsSubgroupId: boolean;
  /** It needs the device feature `subgroup-size-control`. */
  readonly asksForSize: boolean;
}

/**
 * A vertex or fragment entry has this bind group to itself, whatever slots its author wrote. It
 * numbers its buffers from 0, then its log, then its handles. Of a dispatch block it reads only the
 * lengths. The `@location`s that follow `@fragment` are those of the input channels, in order.
 */
export const STAGE_GROUPS = { fragment: 0, vertex: 1 } as const;

export const FOLD_WIDTH = 65_535;

/** Offsets into the dispatch block, in `u32` words. */
export const DISPATCH_BLOCK = {
  /** x, y, z: an invocation whose global id reaches this on any axis does nothing. */
  threads: 0,
  /** x, y, z: the workgroup counts of the whole dispatch. */
  workgroups: 4,
  /** x, y, z: added to `workgroup_id`, where a long dispatch is issued in pieces. */
  firstWorkgroup: 8,
  /** One word for each binding that ends in an unsized array, in order: its element count. */
  lengths: 12,
} as const;
