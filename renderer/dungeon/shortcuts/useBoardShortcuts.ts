import { useMemo } from 'react';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import type { Spot } from '../../board/offers/spot.ts';
import { NO_MARKS } from '../../board/scene/offer-marks.ts';
import {
  goalFlag,
  joinedMarks,
  marchMarks,
  selectionMarks,
  suggestionMarks,
} from '../../board/scene/shortcut-marks.ts';
import type { BoardShortcuts } from '../../board/shortcuts.ts';
import type { ShortcutChoices } from './choices.ts';
import {
  goalAt,
  isPlayingOneHero,
  type MarchOffer,
  marchOffer,
  marchTargets,
  mayMarch,
} from './march-offers.ts';
import {
  monstersToPlay,
  nextSuggestion,
  placingOffer,
  possibleTargets,
  sendingOffer,
} from './monster-offers.ts';

/** Works a spot's offers out once, as the pointer comes back to it many times. */
function remembering<Key>(make: (key: Key) => Offer[]): (key: Key) => Offer[] {
  const known = new Map<Key, Offer[]>();
  return (key) => {
    const offers = known.get(key) ?? make(key);
    known.set(key, offers);
    return offers;
  };
}

const isMarch = (offer: Offer | null): offer is MarchOffer => offer !== null && 'forecast' in offer;

function partyShortcuts(view: DungeonView, { searching }: ShortcutChoices): BoardShortcuts {
  const isOffered = mayMarch(view);
  // Two offers open a menu, which a second click confirms.
  const ways = isPlayingOneHero(view) ? [searching, !searching] : [searching];
  const marchesTo = remembering((to: number) => ways.flatMap((way) => marchOffer(view, to, way) ?? []));
  const flag = view.march?.stopped === null ? { under: [], over: [goalFlag(view.march.to)] } : NO_MARKS;
  return {
    offersAt(spot) {
      const isFree = isOffered && !spot.figure && spot.offers.every(({ refusal }) => refusal);
      const marches = isFree ? marchesTo(goalAt(view, spot)) : [];
      return marches.length > 0 ? marches : spot.offers;
    },
    select: () => false,
    targets: isOffered ? marchTargets(view) : [],
    marksFor: (offer) => (isMarch(offer) ? marchMarks(view, offer.forecast.walks) : flag),
  };
}

function overlordShortcuts(
  view: DungeonView,
  { planning, selected, toggle }: ShortcutChoices,
): BoardShortcuts {
  const monsters = monstersToPlay(view);
  const isOrdering = planning || selected.length > 0;
  const targets = selected.length > 0 ? possibleTargets(view) : [];
  const ordersAt = remembering((cell: number) => {
    const target = targets.find(({ cells }) => cells.includes(cell));
    if (target) return [sendingOffer(selected, target, planning)];
    const isFloor = view.map.tiles.some(({ hidden, cells }) => !hidden && cells.includes(cell));
    return planning && selected.length > 0 && isFloor ? [placingOffer(selected, cell)] : [];
  });
  const monsterAt = ({ figure }: Spot) => monsters.find(({ id }) => id === figure?.id);
  const next = nextSuggestion(view);
  // One who plays a monster by hand needs the board clear of the others' turns.
  const shown = view.turn && !isOrdering && next ? [next] : (view.suggestions ?? []);
  return {
    offersAt: (spot) => (!isOrdering ? spot.offers : monsterAt(spot) ? [] : ordersAt(spot.cell)),
    select(spot, isAdding) {
      const monster = isAdding || isOrdering ? monsterAt(spot) : undefined;
      if (monster) toggle(monster.id);
      return monster !== undefined;
    },
    targets: [...targets, ...monsters].flatMap(({ cells }) => cells.slice(0, 1)),
    marksFor(offer, figureId) {
      if (offer && offer.command.type !== 'activate' && !isOrdering) return NO_MARKS;
      const pointedAt = shown.find((each) => each.figureId === figureId);
      const isBold = (id: string): boolean =>
        pointedAt
          ? id === figureId
          : selected.length > 0
            ? selected.includes(id)
            : planning || id === next?.figureId;
      return joinedMarks([
        ...shown.map((each) => suggestionMarks(view, each, isBold(each.figureId))),
        selectionMarks(monsters.filter(({ id }) => selected.includes(id))),
      ]);
    },
  };
}

/** The march on the heroes' turn, and on the overlord's the suggestions, the selection and the plan. */
export function useBoardShortcuts(view: DungeonView, choices: ShortcutChoices): BoardShortcuts {
  return useMemo(
    () => (monstersToPlay(view).length > 0 ? overlordShortcuts : partyShortcuts)(view, choices),
    [view, choices],
  );
}
