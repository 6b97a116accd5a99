/** The part of JSON Patch (RFC 6902) that saves use. */
export type Operation =
  { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

export type Patch = Operation[];

export interface Patches {
  forward: Patch;
  inverse: Patch;
}

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

const escaped = (key: string): string =>
  key.includes('~') || key.includes('/') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;

function keysOf(path: string): string[] {
  const keys = path.split('/');
  return path.includes('~') ? keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~')) : keys;
}

function perform(parent: Container, key: string, operation: Operation): void {
  if (operation.op === 'remove') {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  } else if (operation.op === 'add' && Array.isArray(parent)) {
    parent.splice(Number(key), 0, operation.value);
  } else {
    parent[key] = operation.value;
  }
}

/** Gives the patched state, which shares with the old one all that the patch leaves alone. */
export function applyPatch<State extends object>(state: State, patch: Patch): State {
  const copies = new Set<unknown>();
  // A path starts with a slash, so its first key is the empty one.
  const root: Container = { '': state };
  for (const operation of patch) {
    const keys = keysOf(operation.path);
    const last = keys.pop() ?? '';
    let parent = root;
    for (const key of keys) {
      const child = parent[key];
      if (!isContainer(child) || key === '__proto__' || last === '__proto__')
        throw new Error(`A patch does not fit the state at ${operation.path}.`);
      if (!copies.has(child)) {
        parent[key] = Array.isArray(child) ? child.slice() : { ...child };
        copies.add(parent[key]);
      }
      parent = parent[key] as Container;
    }
    perform(parent, last, operation);
  }
  return root[''] as State;
}

/** A copy of a value as it will read back from JSON. */
function stored(value: unknown): unknown {
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (!isContainer(value)) return value ?? null;
  if (Array.isArray(value)) return Array.from(value, stored);
  const copy: Container = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = stored(value[key]);
  }
  return copy;
}

type Entry = [key: string, value: unknown];

/**
 * Walks two states together, and passes over whatever they share. Each method gives what the forward patch
 * makes of `before`, which is `before` itself where nothing has changed.
 */
class Comparison {
  readonly forward: Patch = [];
  readonly inverse: Patch = [];
  /** The keys that lead to the present place. A path is written out only where something has changed. */
  private readonly trail: (string | number)[] = [];

  values(before: unknown, after: unknown): unknown {
    if (isContainer(before) && isContainer(after) && Array.isArray(before) === Array.isArray(after))
      return Array.isArray(before) && Array.isArray(after)
        ? this.arrays(before, after)
        : this.records(before, after);
    const path = this.path();
    const value = stored(after);
    this.forward.push({ op: 'replace', path, value });
    this.inverse.push({ op: 'replace', path, value: before });
    return value;
  }

  private path(): string {
    let path = '';
    for (const key of this.trail) path += `/${typeof key === 'string' ? escaped(key) : key}`;
    return path;
  }

  private under(key: string | number, before: unknown, after: unknown): unknown {
    this.trail.push(key);
    const patched = this.values(before, after);
    this.trail.pop();
    return patched;
  }

  private arrays(before: unknown[], after: unknown[]): unknown[] {
    const common = Math.min(before.length, after.length);
    let patched = before;
    for (let index = 0; index < common; index++) {
      if (before[index] === after[index]) continue;
      const item = this.under(index, before[index], after[index]);
      if (item === before[index]) continue;
      if (patched === before) patched = before.slice();
      patched[index] = item;
    }
    if (before.length === after.length) return patched;
    const added = after.slice(common).map(stored);
    const numbered = (items: unknown[]): Entry[] =>
      items.map((item, index) => [String(common + index), item]);
    this.swapTails(numbered(before.slice(common)), numbered(added));
    return [...patched.slice(0, common), ...added];
  }

  /** An added key goes last, but rules may walk a record in order. So keys are compared only as far as they agree. */
  private records(before: Container, after: Container): Container {
    const keys = Object.keys(before);
    const values = Object.values(before);
    let patched = before;
    let common = 0;
    let added: Entry[] | undefined;
    for (const key in after) {
      const value = after[key];
      if (value === undefined) continue;
      if (added || key !== keys[common]) {
        added ??= [];
        added.push([key, stored(value)]);
        continue;
      }
      const old = values[common++];
      const next = value === old ? old : this.under(key, old, value);
      if (next === old) continue;
      if (patched === before) patched = { ...before };
      patched[key] = next;
    }
    if (!added && common === keys.length) return patched;
    const entries = Object.entries(patched);
    this.swapTails(entries.splice(common), added ?? []);
    return Object.fromEntries([...entries, ...(added ?? [])]);
  }

  private swapTails(removed: Entry[], added: Entry[]): void {
    const parent = this.path();
    const pathOf = (key: string): string => `${parent}/${escaped(key)}`;
    for (const [key] of removed.toReversed()) this.forward.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of added) this.forward.push({ op: 'add', path: pathOf(key), value });
    for (const [key] of added.toReversed()) this.inverse.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of removed) this.inverse.push({ op: 'add', path: pathOf(key), value });
  }
}

/**
 * The patches that turn a stored state into a step's result and back, down to the order of their keys.
 * Play goes on from `state`, the patched one, so memory never holds anything that the save does not.
 */
export function recordStep<State extends object>(
  before: State,
  result: State,
): { state: State; patches: Patches } {
  const comparison = new Comparison();
  const state = comparison.values(before, result) as State;
  return { state, patches: { forward: comparison.forward, inverse: comparison.inverse } };
}

export const diff = (before: object, after: object): Patch => recordStep(before, after).patches.forward;
