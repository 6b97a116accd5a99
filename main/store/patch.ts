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

const isPlain = (value: Container): boolean => value.constructor === Object;

/** Whether a value would read back from JSON just as it is. */
function isStorable(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value) && !Object.is(value, -0);
  if (!isContainer(value)) return value !== undefined;
  if (Array.isArray(value)) {
    for (const item of value) if (!isStorable(item)) return false;
    return true;
  }
  for (const key in value) if (!isStorable(value[key])) return false;
  return isPlain(value);
}

type Entry = [key: string, value: unknown];

/** Walks two states together, and passes over whatever they share. */
class Comparison {
  readonly forward: Patch = [];
  readonly inverse: Patch = [];
  /** Nothing in the later state would be changed by being saved. */
  isFaithful = true;

  values(path: string, before: unknown, after: unknown): void {
    if (Array.isArray(before) && Array.isArray(after)) {
      this.arrays(path, before, after);
    } else if (isContainer(before) && isContainer(after) && isPlain(before) && isPlain(after)) {
      this.records(path, before, after);
    } else {
      this.forward.push({ op: 'replace', path, value: this.stored(after) });
      this.inverse.push({ op: 'replace', path, value: before });
    }
  }

  private stored(value: unknown): unknown {
    if (isStorable(value)) return value;
    this.isFaithful = false;
    return JSON.parse(JSON.stringify(value) ?? 'null');
  }

  private arrays(path: string, before: unknown[], after: unknown[]): void {
    const common = Math.min(before.length, after.length);
    for (let index = 0; index < common; index++) {
      if (before[index] !== after[index]) this.values(`${path}/${index}`, before[index], after[index]);
    }
    // One of the two has a tail.
    for (let index = common; index < after.length; index++)
      this.forward.push({ op: 'add', path: `${path}/${index}`, value: this.stored(after[index]) });
    for (let index = after.length - 1; index >= common; index--)
      this.inverse.push({ op: 'remove', path: `${path}/${index}` });
    for (let index = before.length - 1; index >= common; index--)
      this.forward.push({ op: 'remove', path: `${path}/${index}` });
    for (let index = common; index < before.length; index++)
      this.inverse.push({ op: 'add', path: `${path}/${index}`, value: before[index] });
  }

  /** An added key goes last, but rules may walk a record in order. So keys are compared only as far as they agree. */
  private records(path: string, before: Container, after: Container): void {
    const keys = Object.keys(after);
    const values = Object.values(after);
    const oldKeys = Object.keys(before);
    const olds = Object.values(before);
    let common = 0;
    let added: Entry[] | undefined;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      const value = values[index];
      if (value === undefined) {
        this.isFaithful = false;
      } else if (added || key !== oldKeys[common]) {
        added ??= [];
        added.push([key, value]);
      } else {
        const old = olds[common++];
        if (value !== old) this.values(`${path}/${escaped(key)}`, old, value);
      }
    }
    if (added || common < oldKeys.length) {
      const removed = oldKeys.slice(common).map((key): Entry => [key, before[key]]);
      this.swapTails(path, removed, added ?? []);
    }
  }

  private swapTails(parent: string, removed: Entry[], added: Entry[]): void {
    const pathOf = (key: string): string => `${parent}/${escaped(key)}`;
    for (const [key] of removed.toReversed()) this.forward.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of added)
      this.forward.push({ op: 'add', path: pathOf(key), value: this.stored(value) });
    for (const [key] of added.toReversed()) this.inverse.push({ op: 'remove', path: pathOf(key) });
    for (const [key, value] of removed) this.inverse.push({ op: 'add', path: pathOf(key), value });
  }
}

/**
 * The patches that turn a stored state into a step's result and back, down to the order of their keys.
 * Play goes on from `state`, which is the result as the save holds it.
 */
export function recordStep<State extends object>(
  before: State,
  result: State,
): { state: State; patches: Patches } {
  const comparison = new Comparison();
  comparison.values('', before, result);
  const { forward, inverse, isFaithful } = comparison;
  return { state: isFaithful ? result : applyPatch(before, forward), patches: { forward, inverse } };
}

export const diff = (before: object, after: object): Patch => recordStep(before, after).patches.forward;
