import type { ir } from "@lanewise/core";
import type { Leaves } from "./leaves.ts";

export type Changes = Map<ir.Variable, Leaves>;

interface Register {
  leaves: Leaves;
  /** How many scopes were open at its declaration. */
  readonly depth: number;
}

/**
 * The node that each leaf of each variable holds at the point being lowered. A scope remembers
 * what it overwrites, so a branch costs time for the variables that it changes and no others.
 */
export class Registers {
  readonly #registers = new Map<ir.Variable, Register>();
  readonly #overwritten: Changes[] = [];

  get depth(): number {
    return this.#overwritten.length;
  }

  get(variable: ir.Variable): Leaves | undefined {
    return this.#registers.get(variable)?.leaves;
  }

  declare(variable: ir.Variable, leaves: Leaves): void {
    this.#registers.set(variable, { leaves, depth: this.depth });
  }

  set(variable: ir.Variable, leaves: Leaves): void {
    const register = this.#registers.get(variable)!;
    const overwritten = this.#overwritten.at(-1);
    if (register.depth < this.depth && !overwritten!.has(variable)) {
      overwritten!.set(variable, register.leaves);
    }
    register.leaves = leaves;
  }

  /** What the variables from outside hold now, of those changed since `depth` scopes were open. */
  changesSince(depth: number): Changes {
    const changes: Changes = new Map();
    for (const overwritten of this.#overwritten.slice(depth)) {
      for (const variable of overwritten.keys()) {
        const register = this.#registers.get(variable)!;
        if (register.depth <= depth) changes.set(variable, register.leaves);
      }
    }
    return changes;
  }

  /** Runs `lower` and then undoes its changes. */
  scoped<Result>(lower: () => Result): Result {
    this.#overwritten.push(new Map());
    const result = lower();
    for (const [variable, leaves] of this.#overwritten.pop()!) {
      this.#registers.get(variable)!.leaves = leaves;
    }
    return result;
  }
}
