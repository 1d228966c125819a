/** All that changes while a program runs, from the widest scope to the narrowest. */
import type { ir, PixelState, Span } from "@lanewise/core";
import type { Extent } from "@lanewise/format";
import type { FindingKind, Reporter } from "../findings.ts";
import type { Memory } from "./memory.ts";
import type { Held } from "./unspecified.ts";

export interface Dispatch {
  readonly reporter: Reporter;
  readonly functions: ReadonlyMap<ir.FunctionSymbol, ir.FunctionDefinition>;
  readonly subgroupSize: number;
  readonly fragment: PixelState | undefined;
  /** Whether an infinity or NaN has been reported, so that later ones may merely follow from it. */
  sawNotFinite: boolean;
}

export interface Workgroup {
  readonly id: Extent;
  /** The bindings, which all workgroups share, and this workgroup's own memory. */
  readonly memories: ReadonlyMap<ir.Variable, Memory>;
  /** How many barriers the workgroup has passed that order each kind of memory. */
  readonly phases: { workgroup: number; storage: number };
}

export interface Invocation {
  readonly dispatch: Dispatch;
  readonly workgroup: Workgroup;
  readonly globalId: Extent;
  readonly localIndex: number;
  readonly subgroup: number;
  readonly lane: number;
  /** Every variable that is not in a memory. Nothing recurses, so one map serves all functions. */
  readonly variables: Map<ir.Variable, Held>;
}

/** The invocations of a workgroup that run a statement together, in order of local index. */
export type Active = readonly Invocation[];

/** A kernel's global id, or a fragment's pixel. It is one object for as long as the author's code runs. */
export function identityOf({ dispatch, variables, globalId }: Invocation): readonly number[] {
  return dispatch.fragment
    ? (variables.get(dispatch.fragment.pixel) as readonly number[])
    : globalId;
}

/** A helper only serves its quad, so what it reads is no mistake and races with nothing. */
export function isHelper({ dispatch, variables }: Invocation): boolean {
  return !!dispatch.fragment && !variables.get(dispatch.fragment.isLive);
}

export function nameOf([x, y, z]: readonly number[]): string {
  if (z === undefined) return `pixel (${x}, ${y})`;
  return y === 0 && z === 0 ? `invocation ${x}` : `invocation (${x}, ${y}, ${z})`;
}

/** Reports what an invocation did. `deed` follows its name, as in "Invocation 3 divides by zero." */
export function report(invocation: Invocation, kind: FindingKind, span: Span, deed: () => string) {
  if (isHelper(invocation)) return;
  invocation.dispatch.reporter(kind, span, () => {
    const name = nameOf(identityOf(invocation));
    return `${name[0]!.toUpperCase()}${name.slice(1)} ${deed()}`;
  });
}
