/** `at` counts in the list as it was before any of its splices. */
export interface Splice<Entry> {
  at: number;
  removed: number;
  added: Entry[];
}

/** Each search reads the rest of the list. Past this many, all that is left becomes one splice. */
const MOST_SEARCHES = 200;

/** What turns one list into the other. Entries are the same only if they are the very same value. */
export function splicesBetween<Entry>(before: readonly Entry[], after: readonly Entry[]): Splice<Entry>[] {
  if (before === after) return [];
  const splices: Splice<Entry>[] = [];
  let [from, to, searches] = [0, 0, 0];
  while (from < before.length || to < after.length) {
    if (from < before.length && to < after.length && before[from] === after[to]) {
      from++;
      to++;
      continue;
    }
    // It ends at the first entry that both lists still have.
    let [end, found] = [from, -1];
    for (; end < before.length; end++) {
      if (++searches <= MOST_SEARCHES) found = after.indexOf(before[end] as Entry, to);
      if (found >= 0) break;
    }
    const added = after.slice(to, found < 0 ? after.length : found);
    splices.push({ at: from, removed: end - from, added });
    from = end;
    to += added.length;
  }
  return splices;
}

export function spliced<Entry>(list: readonly Entry[], splices: readonly Splice<Entry>[]): Entry[] {
  const parts: (readonly Entry[])[] = [];
  let next = 0;
  for (const { at, removed, added } of splices) {
    parts.push(list.slice(next, at), added);
    next = at + removed;
  }
  return ([] as Entry[]).concat(...parts, list.slice(next));
}

export const removedBy = <Entry>(list: readonly Entry[], splices: readonly Splice<Entry>[]): Entry[] =>
  splices.flatMap(({ at, removed }) => list.slice(at, at + removed));

export const addedBy = <Entry>(splices: readonly Splice<Entry>[]): Entry[] =>
  splices.flatMap(({ added }) => added);
