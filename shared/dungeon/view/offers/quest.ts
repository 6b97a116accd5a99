import type { Way } from '../../board/routes.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState } from '../../model/state.ts';
import { overlordStrength } from '../../rules/control.ts';
import { usesLeft, type WholeObject, wholeObject } from '../../rules/deeds/objects.ts';
import { isByLever } from '../../rules/deeds/surroundings.ts';
import type { Seat } from '../../rules/seats.ts';
import type { Offer } from '../schema.ts';
import type { Planner } from './planner.ts';

function useLook({ spec }: WholeObject): Pick<Offer, 'label' | 'detail' | 'icon'> {
  const label = spec.use?.label
    ? message('choice.named', { name: spec.use.label })
    : message('offer.useObject', { object: spec.name });
  return { label, detail: message('detail.movement', { cost: 2 }), icon: spec.icon };
}

function carriedOffers(planner: Planner, found: WholeObject, object: number): Offer[] {
  const drop = {
    label: message('offer.dropObject', { object: found.spec.name }),
    icon: 'drop-weapon',
    ...planner.onTheSpot({ type: 'dropObject', object }),
  };
  if (usesLeft(found) <= 0) return [drop];
  return [{ ...useLook(found), ...planner.onTheSpot({ type: 'useObject', object }) }, drop];
}

function lyingOffers(planner: Planner, found: WholeObject, object: number): Offer[] {
  const { cell, spec } = found;
  const isBeside = (way: Way): boolean => isByLever(planner.state, way.place.cell, cell);
  const offers: Offer[] = [];
  if (spec.portable) {
    offers.push({
      label: message('offer.takeObject', { object: spec.name }),
      detail: message('detail.movement', { cost: 1 }),
      icon: spec.icon,
      cells: [cell],
      ...planner.approach({ type: 'takeObject', object }, isBeside),
    });
  }
  if (usesLeft(found) > 0) {
    offers.push({
      ...useLook(found),
      cells: [cell],
      ...planner.approach({ type: 'useObject', object }, isBeside),
    });
  }
  return offers;
}

export function objectOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  return (state.objects ?? []).flatMap((_, object) => {
    const found = wholeObject(state, object);
    if (found?.carrierId === actor.id) return carriedOffers(planner, found, object);
    return found?.carrierId === null ? lyingOffers(planner, found, object) : [];
  });
}

/** The shared screen has them only in a person's turn as overlord, so that they stay out of the heroes' way. */
export function buttonOffers(state: DungeonState, seat: Seat): Offer[] {
  if (!seat.seesSecrets && (state.phase !== 'overlord' || overlordStrength(state) !== null)) return [];
  return (state.buttons ?? []).flatMap(({ shown, name, cost }, button): Offer[] => {
    const look = { label: message('choice.named', { name }), detail: message('detail.buttonCost', { cost }) };
    return shown ? [{ ...look, icon: 'evil-book', command: { type: 'pressButton', button } }] : [];
  });
}
