/** The state of a lowering: that of the whole kernel, and that of the function in hand. */
import type { EffectAnalysis, ir, Type, Value } from "@lanewise/core";
import type { Layout } from "@lanewise/format";
import type { Plan } from "../plan.ts";
import type { Graph } from "../graph/graph.ts";
import type { Block, Label, Node } from "../graph/nodes.ts";
import type { Leaves, Packing } from "./leaves.ts";
import type { Changes, Registers } from "./registers.ts";
import type { Scratch } from "./scratch.ts";
import type { Usage } from "./usage.ts";
import type { Variation } from "./variation.ts";

export interface Kernel {
  readonly program: ir.Program;
  readonly plan: Plan;
  readonly effects: EffectAnalysis;
  readonly holdsBarrier: (definition: ir.FunctionDefinition) => boolean;
  readonly packing: Packing;
  readonly scratch: Scratch;
  /** The word of the job record that has each binding's address, and each override's value. */
  readonly jobWords: ReadonlyMap<ir.Variable, number>;
  /** Where each workgroup variable is in working memory. Together they fill `workgroupArea`. */
  readonly workgroupOffsets: ReadonlyMap<ir.Variable, number>;
  readonly workgroupArea: { readonly offset: number; readonly bytes: number };
  /** The private variables that functions other than the entry use. */
  readonly sharedPrivates: ReadonlyMap<ir.Variable, Slot>;
  /** Where each constant that is indexed at run time has been put. */
  readonly tables: Map<Value, number>;
  /** The functions that were not inlined, as far as they have been lowered. */
  readonly callees: Map<ir.FunctionSymbol, Callee>;
}

/** Working memory for one value in each lane of a gang: all lanes of a leaf, then the next leaf. */
export interface Slot {
  readonly type: Type;
  readonly offset: number;
  /** Each gang of the workgroup has its own, since the value must outlast a barrier. */
  readonly perGang: boolean;
}

/** A function takes its mask and arguments, and gives its result, in slots of its own. */
export interface Callee {
  readonly definition: ir.FunctionDefinition;
  readonly index: number;
  readonly holdsBarrier: boolean;
  readonly mask: Slot;
  readonly parameters: readonly Slot[];
  readonly result: Slot | undefined;
}

/** What the accesses to memory need. It exists before the body of a function is looked at. */
export interface Gang {
  readonly kernel: Kernel;
  readonly graph: Graph;
  readonly job: Node;
  readonly scratch: Node;
  /** Its number within the workgroup. */
  readonly number: Node;
  /** The active lanes. Wherever a step of the graph runs, there is at least one. */
  mask: Node;
  /**
   * Loads that need not be repeated: of what never changes, and of all else since the last store.
   */
  readonly loads: { readonly fixed: LoadCache; readonly changing: LoadCache };
}

export type LoadCache = Map<string, { readonly block: Block; readonly leaves: Leaves }>;

export interface Frame extends Gang {
  readonly holdsBarrier: boolean;
  readonly usage: Usage;
  readonly variation: Variation;
  /** The flags of predication, each with the loop or block whose remaining lanes it holds. */
  readonly flags: ReadonlyMap<ir.Variable, ir.Label>;
  readonly registers: Registers;
  /** The variables that are not in registers. */
  readonly residents: Map<ir.Variable, Location>;
  readonly exits: Map<ir.Label, Exit>;
}

/** The end of a loop, block or branch, and the variables as each path to it leaves them. */
export interface Exit {
  readonly label: Label;
  readonly depth: number;
  readonly arrivals: Changes[];
}

/** Where a value is. Taking a part of it reads nothing yet. */
export type Location = InRegisters | Known | InMemory;

export interface InRegisters {
  readonly kind: "registers";
  readonly type: Type;
  readonly leaves: Leaves;
}

export interface Known {
  readonly kind: "constant";
  readonly type: Type;
  readonly value: Value;
}

export interface InMemory {
  readonly kind: "memory";
  readonly type: Type;
  readonly layout: Layout;
  /**
   * `"fixed"` never changes during a dispatch. `"storage"` is shared with other threads,
   * `"workgroup"` with other gangs, and `"lanes"` is a {@link Slot}.
   */
  readonly memory: "fixed" | "storage" | "workgroup" | "lanes";
  readonly address: Node;
  readonly offset: number;
  /** The lanes whose indices were all in range. The others' addresses mean nothing. */
  readonly inRange: Node;
  /** The element count of the binding's unsized array. */
  readonly length?: Node;
}
