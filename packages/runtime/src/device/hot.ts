/** Only a page under a development server loads this. */
import type { Entry } from "@lanewise/format";

/**
 * What `make` gives for the latest versions of some entries, now and after each edit. A version
 * that the device refuses is reported, and the last good one stays in use.
 */
export async function followEdits<Made extends object>(
  entries: readonly (Entry | undefined)[],
  make: (latest: (Entry | undefined)[]) => Promise<Made>,
  lost: Promise<unknown>,
): Promise<Made> {
  const cells = entries.flatMap((entry) => entry?.hot ?? []);
  const remake = () => make(entries.map((entry) => entry?.hot?.latest ?? entry));
  const state = { current: await remake(), edits: 0, remake };
  const stop = listen(cells, new WeakRef(state));
  void lost.then(stop);
  return new Proxy(state.current, {
    get(_, key) {
      const value: unknown = Reflect.get(state.current, key);
      return typeof value === "function" ? value.bind(state.current) : value;
    },
  });
}

interface Following {
  current: object;
  edits: number;
  readonly remake: () => Promise<object>;
}

/** The cells outlive every kernel, so they must not keep one alive. */
function listen(
  cells: readonly NonNullable<Entry["hot"]>[],
  followed: WeakRef<Following>,
): () => void {
  const stop = () => cells.forEach((cell) => cell.listeners.delete(onEdit));
  async function onEdit(): Promise<void> {
    const state = followed.deref();
    if (!state) return stop();
    const edit = ++state.edits;
    // Both stages of a pipeline may be changing, so wait until each cell has its new entry.
    await Promise.resolve();
    if (edit !== state.edits) return;
    const made = await state.remake().catch(console.error);
    if (made && edit === state.edits) state.current = made;
  }
  for (const cell of cells) cell.listeners.add(onEdit);
  return stop;
}
