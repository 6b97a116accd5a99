import type { Command } from '../../model/commands.ts';
import type { OrderKind } from '../../model/vocabulary.ts';
import type { FigureView } from '../../view/schema.ts';
import { gap, sheetOf } from '../figures.ts';
import { openOffers } from '../turn.ts';
import type { Party } from './party.ts';

const QUIET_ORDERS: readonly (OrderKind | null)[] = ['rest', 'searchTraps', 'searchPassages'];
/** How far beyond its own move a monster is expected to strike. */
const STRIKING_RANGE = 2;

function betterOrder({ view, monsters }: Party, hero: FigureView): OrderKind | undefined {
  // Monsters have come into play since it placed an order that their first wound would break.
  if (hero.done && QUIET_ORDERS.includes(hero.order)) {
    const isThreatened = monsters.some(
      ({ cells, speed }) => gap(cells, hero.cells) <= speed + STRIKING_RANGE,
    );
    return isThreatened ? 'guard' : undefined;
  }
  // An order that would lapse as its turn starts can become a Rest, which gives back its own price too.
  if (hero.done || view.turn || (hero.order !== 'guard' && hero.order !== 'dodge')) return undefined;
  const sheet = sheetOf(view, hero);
  return sheet && sheet.fatigue < sheet.maxFatigue ? 'rest' : undefined;
}

/** For a hero who can pay to change a placed order. */
export function swapFirst(party: Party): Command | undefined {
  const placed = party.heroes.filter((hero) => hero.order !== null && party.plays(hero));
  const offers = placed.length > 0 ? openOffers(party.view, 'swapOrder') : [];
  return offers.find(({ command }) => {
    if (command.type !== 'swapOrder') return false;
    const hero = placed.find(({ id }) => id === command.figureId);
    return hero && betterOrder(party, hero) === command.order;
  })?.command;
}
