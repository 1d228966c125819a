import { textOf, type Part, type Piece } from "./piece.ts";

type Test = (candidate: Piece) => Promise<boolean>;

/** Simplifies a program, outermost pieces first, until no single step leaves it still failing. */
export async function shrink(program: Piece, stillFails: Test): Promise<Piece> {
  const smaller = await shrinkPiece(program, stillFails);
  return textOf(smaller).length < textOf(program).length ? shrink(smaller, stillFails) : smaller;
}

/** `stillFails` tries the whole program with a candidate in the place of `piece`. */
async function shrinkPiece(piece: Piece, stillFails: Test): Promise<Piece> {
  const length = textOf(piece).length;
  for (const candidate of standInsFor(piece)) {
    const isShorter = textOf(candidate).length < length;
    if (isShorter && (await stillFails(candidate))) return shrinkPiece(candidate, stillFails);
  }
  // Last first, so that the uses of a declaration are gone by the time that it is tried.
  let { parts } = piece;
  for (let position = parts.length - 1; position >= 0; position--) {
    const part = parts[position]!;
    if (typeof part !== "object") continue;
    const inPlace: Test = (inner) => stillFails({ ...piece, parts: parts.with(position, inner) });
    parts = parts.with(position, await shrinkPiece(part, inPlace));
  }
  return { ...piece, parts };
}

function standInsFor({ simplest, role, parts }: Piece): Piece[] {
  const nearest = (part: Part): Piece[] => {
    if (typeof part !== "object") return [];
    return part.role === role ? [part] : part.parts.flatMap(nearest);
  };
  const inner = role === undefined ? [] : parts.flatMap(nearest);
  return simplest === undefined ? inner : [{ parts: [simplest] }, ...inner];
}
