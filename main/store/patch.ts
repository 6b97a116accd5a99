import jsonPatch, { type Operation } from 'fast-json-patch';
import { asStored } from './packed-json.ts';

export type Patch = Operation[];

type Container = Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** Gives the patched state, which shares with the old one all that the patch leaves alone. */
export function applyPatch<State extends object>(state: State, patch: Patch): State {
  const copies = new Set<unknown>();
  const ownCopy = (value: unknown): Container => {
    if (copies.has(value)) return value as Container;
    const copy = Array.isArray(value) ? [...value] : { ...(value as Container) };
    copies.add(copy);
    return copy as Container;
  };

  let result: unknown = state;
  for (const operation of patch) {
    // The library writes in place, so it is handed copies of the containers that lead to the change.
    let parent = ownCopy(result);
    result = parent;
    for (const key of operation.path.split('/').slice(1, -1).map(jsonPatch.unescapePathComponent)) {
      const child = ownCopy(parent[key]);
      parent[key] = child;
      parent = child;
    }
    result = jsonPatch.applyOperation(result, operation).newDocument;
  }
  return result as State;
}

/**
 * JSON Patch puts a restored key last, but rules may walk a record in order.
 * This replaces each object of `patched` whose keys are not in the order of `target`.
 */
function keyOrderRepairs(patched: unknown, target: unknown, path: string): Patch {
  if (patched === target || !isContainer(patched) || !isContainer(target)) return [];
  const keys = Object.keys(target).filter((key) => Array.isArray(target) || target[key] !== undefined);
  const patchedKeys = Object.keys(patched);
  if (keys.some((key, index) => key !== patchedKeys[index])) return [{ op: 'replace', path, value: target }];
  return keys.flatMap((key) =>
    keyOrderRepairs(patched[key], target[key], `${path}/${jsonPatch.escapePathComponent(key)}`),
  );
}

/** The patch that turns one state into another, down to the order of its keys. */
export function diff(before: object, after: object): Patch {
  const patch = jsonPatch.compare(before, after);
  return asStored([...patch, ...keyOrderRepairs(applyPatch(before, patch), after, '')]);
}
