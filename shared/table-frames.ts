type Holder = Record<string, unknown>;

/** The fields of a frame that may lead to a table, be it a notice's, a reply's, or the reply itself. */
const WAY_TO_TABLE = ['notice', 'result', 'value', 'table'];

export const isTable = (found: Holder): boolean => 'view' in found && 'revision' in found;

/** The frame, with what `swap` gives in place of the first thing on that way that it knows. */
export function swapped(holder: unknown, swap: (found: Holder) => unknown): unknown {
  if (typeof holder !== 'object' || holder === null) return holder;
  const found = holder as Holder;
  const name = WAY_TO_TABLE.find((each) => each in found);
  return swap(found) ?? (name ? { ...found, [name]: swapped(found[name], swap) } : found);
}
