/** What a target's identifiers may be. */
export interface NamingRules {
  /** The nearest text that the target reads as an identifier. It may still be reserved. */
  readonly spell: (hint: string) => string;
  readonly isReserved: (name: string) => boolean;
}

/**
 * Hands out names that stay as near to the author's as the target allows. No name hides another,
 * so code that a pass has moved or added always means what it meant in the IR.
 */
export interface Namer {
  /** A name for the rest of the innermost scope. */
  readonly local: (hint: string) => string;
  /** A name for the whole module. It may be asked for at any time, even inside a scope. */
  readonly global: (hint: string) => string;
  /** Runs `body` in a new scope, after which the names that it took are free again. */
  readonly scope: <Result>(body: () => Result) => Result;
}

export function createNamer({ spell, isReserved }: NamingRules): Namer {
  /** Every name given so far, and whether it is in scope. */
  const given = new Map<string, boolean>();
  const locals: string[] = [];
  /** Where the search for a free suffix resumes, so that a thousand `temporary`s stay linear. */
  const suffixes = new Map<string, number>();

  function take(hint: string, isTaken: (name: string) => boolean | undefined): string {
    const plain = spell(hint);
    const stem = plain.endsWith("_") ? plain : `${plain}_`;
    let name = isReserved(plain) ? stem : plain;
    while (isTaken(name) || (name !== plain && isReserved(name))) {
      const suffix = suffixes.get(stem) ?? 2;
      suffixes.set(stem, suffix + 1);
      name = stem + suffix;
    }
    given.set(name, true);
    return name;
  }

  const isInScope = (name: string) => given.get(name);
  const wasGiven = (name: string) => given.has(name);
  let depth = 0;

  return {
    global: (hint) => take(hint, wasGiven),
    local(hint) {
      const name = take(hint, isInScope);
      locals.push(name);
      return name;
    },
    scope(body) {
      const outer = locals.length;
      if (depth++ === 0 && suffixes.size > 0) suffixes.clear();
      const result = body();
      depth--;
      while (locals.length > outer) given.set(locals.pop()!, false);
      return result;
    },
  };
}
