import type { Type } from "@lanewise/core";
import type { Piece } from "../piece.ts";
import type { Scope } from "./scope.ts";

/** The two points at which the grammar recurses. The plan carries them, so files form no cycle. */
export interface Grammar {
  /** An expression of exactly this type, nested at most `depth` deep. */
  expression(scope: Scope, type: Type, depth: number): Piece;
  /** Statements, and then those that put the scope's new variables into the output. */
  block(scope: Scope, depth: number, count?: number): Piece;
}
