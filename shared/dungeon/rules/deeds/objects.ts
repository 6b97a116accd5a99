import type { Message } from '../../../core/message.ts';
import { isExplored } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { FoundObject } from '../../model/quest-state.ts';
import type { ObjectSpec } from '../../model/scenario/object-schema.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { nameOf } from '../figures/stats.ts';
import { changeObject, figureOfObject, objectSpec } from '../quest/object-fates.ts';
import { putDown } from '../quest/objects.ts';
import { announce } from '../triggers.ts';
import type { DeedRule } from './rule.ts';
import { isByLever } from './surroundings.ts';

export type WholeObject = FoundObject & { spec: ObjectSpec };

/** By its place among those found. The referee may have covered its tile again, or taken its figure away. */
export function wholeObject(state: DungeonState, place: number): WholeObject | undefined {
  const found = state.objects?.[place];
  const spec = found && objectSpec(state, found.id);
  if (!found || !spec || found.fate !== 'whole' || !isExplored(state, found.cell)) return undefined;
  return spec.life === undefined || figureOfObject(state, found.id) ? { ...found, spec } : undefined;
}

export const usesLeft = ({ spec: { use }, uses }: WholeObject): number =>
  use ? (use.times ?? Infinity) - uses : 0;

function refuseReach(state: DungeonState, hero: Hero, { cell, carrierId }: WholeObject): Message | null {
  if (carrierId !== null) return carrierId === hero.id ? null : message('refuse.objectCarried');
  return isByLever(state, hero.place.cell, cell)
    ? null
    : message('refuse.objectTooFar', { who: nameOf(state, hero) });
}

export const useObject: DeedRule<'useObject'> = {
  price: { movement: 2 },
  refuse({ state, actor }, { object }) {
    const found = wholeObject(state, object);
    return found && usesLeft(found) > 0 ? refuseReach(state, actor, found) : message('refuse.noObject');
  },
  perform(step, hero, { object }) {
    const { state } = step;
    const found = wholeObject(state, object);
    if (!found) return;
    changeObject(state, found.id, { uses: found.uses + 1 });
    const params = { who: nameOf(state, hero), object: found.spec.name };
    step.log('log.usesObject', params, { kind: 'found', cells: [found.cell] });
    announce(step, 'objectUsed', found.id, hero);
  },
};

export const takeObject: DeedRule<'takeObject'> = {
  price: { movement: 1 },
  refuse({ state, actor }, { object }) {
    const found = wholeObject(state, object);
    if (!found?.spec.portable) return message('refuse.noObject');
    return found.carrierId === null ? refuseReach(state, actor, found) : message('refuse.objectCarried');
  },
  perform(step, hero, { object }) {
    const { state } = step;
    const found = wholeObject(state, object);
    if (!found) return;
    changeObject(state, found.id, { carrierId: hero.id, cell: hero.place.cell });
    step.log('log.picksUp', { who: nameOf(state, hero), item: found.spec.name });
    announce(step, 'objectTaken', found.id, hero);
  },
};

export const dropObject: DeedRule<'dropObject'> = {
  price: {},
  refuse: ({ state, actor }, { object }) =>
    wholeObject(state, object)?.carrierId === actor.id ? null : message('refuse.noObject'),
  perform(step, hero, { object }) {
    const found = wholeObject(step.state, object);
    if (found) putDown(step, found, hero);
  },
};
