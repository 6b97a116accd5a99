import type { FoundObject } from '../model/quest-state.ts';
import { type ObjectSpec, objectsOf } from '../model/scenario/object-schema.ts';
import type { DungeonState } from '../model/state.ts';
import { objectSpec } from '../rules/quest/object-fates.ts';
import { isFound } from '../rules/quest/objects.ts';
import type { MapView, ObjectView } from './schema.ts';
import type { Sieve } from './sieve.ts';

/** An object as it is before anyone has touched it. */
export function untouched(spec: ObjectSpec): Omit<ObjectView, 'cell' | 'hidden'> {
  const { name, icon, portable = false, use } = spec;
  const uses = use ? (use.times ?? null) : 0;
  return { id: -1, name, icon, state: 'lying', carrierId: null, portable, uses, used: false };
}

function stateOf({ fate, carrierId }: FoundObject, { life }: ObjectSpec): ObjectView['state'] {
  if (fate === 'broken') return 'broken';
  if (life !== undefined) return 'standing';
  return carrierId === null ? 'lying' : 'carried';
}

/** The key is left out until there is an object to show, as its presence would tell of one. */
export function objectViews(state: DungeonState, sieve: Sieve): Pick<MapView, 'objects'> {
  const found = (state.objects ?? []).flatMap((object, id): ObjectView[] => {
    const spec = objectSpec(state, object.id);
    if (!spec || object.fate === 'gone') return [];
    const { cell, carrierId } = object;
    const { uses, ...look } = untouched(spec);
    const left = object.fate === 'broken' ? 0 : uses && uses - object.uses;
    const now = { id, cell, carrierId, state: stateOf(object, spec), uses: left, used: object.uses > 0 };
    return [{ ...look, ...now, hidden: sieve.isHidden(cell) }];
  });
  const waiting = objectsOf(state.setup.scenario)
    .filter((spec) => !isFound(state, spec))
    .map((spec) => ({ ...untouched(spec), ...sieve.spotAt(spec.at), hidden: true }));
  const objects = sieve.byCell([...found, ...waiting]);
  return objects.length > 0 ? { objects } : {};
}
