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

/** Walks two states together, and passes over whatever they share. */
class Comparison implements Patches {
  readonly forward: Patch = [];
  readonly inverse: Patch = [];
  /** The keys that lead to the present place. A path is written out only where something has changed. */
  private readonly trail: (string | number)[] = [];

  values(before: unknown, after: unknown): void {
    if (Array.isArray(before) && Array.isArray(after)) {
      this.arrays(before, after);
    } else if (isContainer(before) && isContainer(after) && !Array.isArray(before) && !Array.isArray(after)) {
      this.records(before, after);
    } else {
      const path = this.path();
      this.forward.push({ op: 'replace', path, value: stored(after) });
      this.inverse.push({ op: 'replace', path, value: before });
    }
  }

  private path(): string {
    let path = '';
    for (const key of this.trail) path += `/${typeof key === 'string' ? escaped(key) : key}`;
    return path;
  }

  private under(key: string | number, before: unknown, after: unknown): void {
    this.trail.push(key);
    this.values(before, after);
    this.trail.pop();
  }

  private arrays(before: unknown[], after: unknown[]): void {
    const common = Math.min(before.length, after.length);
    for (let index = 0; index < common; index++) {
      if (before[index] !== after[index]) this.under(index, before[index], after[index]);
    }
    if (before.length === after.length) return;
    const tail = (items: unknown[]): [string, unknown][] =>
      items.slice(common).map((item, index) => [String(common + index), item]);
    this.swapTails(tail(before), tail(after));
  }

  /** An added key goes last, but rules may walk a record in order. So keys are compared only as far as they agree. */
  private records(before: Container, after: Container): void {
    const keys = Object.keys(before);
    const values = Object.values(before);
    let common = 0;
    let added: [string, unknown][] | undefined;
    for (const key in after) {
      const value = after[key];
      if (value === undefined) continue;
      if (added || key !== keys[common]) {
        added ??= [];
        added.push([key, value]);
        continue;
      }
      if (value !== values[common]) this.under(key, values[common], value);
      common++;
    }
    if (added || common < keys.length) this.swapTails(Object.entries(before).slice(common), added ?? []);
  }

  private swapTails(removed: [string, unknown][], added: [string, unknown][]): void {
    const parent = this.path();
    const pathOf = (key: string): string => `${parent}/${escaped(key)}`;
    for (const [key] of removed.toReversed()) this.forward.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of added)
      this.forward.push({ op: 'add', path: pathOf(key), value: stored(value) });
    for (const [key] of added.toReversed()) this.inverse.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of removed) this.inverse.push({ op: 'add', path: pathOf(key), value });
  }
}

/** The patches that turn a stored state into another and back, down to the order of their keys. */
export function patchesBetween(before: object, after: object): Patches {
  const comparison = new Comparison();
  comparison.values(before, after);
  return { forward: comparison.forward, inverse: comparison.inverse };
}

export const diff = (before: object, after: object): Patch => patchesBetween(before, after).forward;

/** Play goes on from the patched state, so memory never holds anything that the save does not. */
export function recordStep<State extends object>(
  before: State,
  result: State,
): { state: State; patches: Patches } {
  const patches = patchesBetween(before, result);
  return { state: applyPatch(before, patches.forward), patches };
}
