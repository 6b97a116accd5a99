import { areTouching } from '../../board/board.ts';
import type { Command } from '../../model/commands.ts';
import type { Item } from '../../model/content/schema.ts';
import type { DungeonView, FigureView, SheetView } from '../../view/schema.ts';
import { walking, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { sheetOf } from '../figures.ts';
import { canWalk, type TurnView } from '../turn.ts';
import { isBetterFor, needs } from './gear.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plans.ts';

const GIFT_COST = 1;
/** In movement points: how far out of its way a hero goes to hand something over, with no fight on. */
const LONGEST_ERRAND = 3;

const isHealing = (item: Item): boolean => item.potion === 'healing';
const potionsOf = ({ items }: SheetView): number => items.filter(({ item }) => isHealing(item)).length;
const isHurt = ({ life, maxLife }: FigureView): boolean => life * 2 <= maxLife;

/** The slot of what this ally needs more than the giver does: a potion when hurt, or better gear that lies unused. */
function giftFor(view: DungeonView, giver: FigureView, own: SheetView, ally: FigureView): number {
  const theirs = sheetOf(view, ally);
  if (!theirs || ally === giver || ally.inside !== null) return -1;
  const sparesPotion = isHurt(ally) && potionsOf(theirs) === 0 && (!isHurt(giver) || potionsOf(own) > 1);
  return own.items.findIndex(({ item, equipped }) =>
    item.potion
      ? sparesPotion && isHealing(item)
      : !equipped &&
        item.source !== 'darkRelic' &&
        !needs(view, own, item) &&
        isBetterFor(view, theirs, item),
  );
}

/** Hands something to an ally. In a fight it does so only from where it stands, and with movement that its plan leaves over. */
export function giveFirst(outlook: Outlook, turn: TurnView, plan: Plan): Command | undefined {
  const { party, hero, sheet, scene, errand } = outlook;
  const gifts = party.heroes
    .map((ally) => ({ ally, slot: giftFor(party.view, hero, sheet, ally) }))
    .filter(({ slot }) => slot >= 0);
  if (gifts.length === 0 || !canWalk(hero) || turn.exclusive.length > 0) return undefined;
  const isBusy = errand.kind === 'hunt' || errand.kind === 'hold' || party.isHurried || party.isChased;
  const declare = turn.declares ? (isBusy ? plan.deed?.declare : 'run') : undefined;
  if (turn.declares && declare !== 'advance' && declare !== 'run') return undefined;
  const { movement, buyable } = declare ? sheet.moves[declare] : turn;
  const spare = isBusy ? Math.min(movement, plan.spare - buyable, GIFT_COST) : movement;
  if (spare < GIFT_COST) return undefined;
  const ways = waysWithin(scene, Math.min(LONGEST_ERRAND, spare - GIFT_COST)).filter(
    ({ harm, burns, stand, from }) => !from || harm + burns + scene.perilAt(stand) === 0,
  );
  for (const { ally, slot } of gifts) {
    const beside = ways.filter(({ stand }) => areTouching(scene.ground, stand.cells, ally.cells));
    const way = bestOf(beside, ({ cost }) => -cost);
    if (way) return { type: 'give', slot, ally: ally.id, ...walking(way), ...(declare && { declare }) };
  }
  return undefined;
}
