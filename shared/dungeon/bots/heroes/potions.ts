import type { Command } from '../../model/commands.ts';
import { type PotionKind, TIERS } from '../../model/content/vocabulary.ts';
import { MAX_POWER_DICE } from '../../model/wielding.ts';
import type { DungeonView, FigureView, SheetView } from '../../view/schema.ts';
import { tokensOn } from '../figures.ts';
import { canWalk, openOffers, type TurnView } from '../turn.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plans.ts';

const CLOSE_TO_FALLING = 4;
const GREAT_DANGER = 4;

/** As soon as none of it would be wasted: one who waits may be felled in a single turn. */
function needsHealing({ party, hero }: Outlook): boolean {
  /** V1.4 */
  const healed = 3 + TIERS.indexOf(party.view.tier);
  return hero.maxLife - hero.life >= healed && tokensOn(hero, 'poison') < healed - 1;
}

function isWanted(outlook: Outlook, plan: Plan, potion: PotionKind): boolean {
  const { sheet, scene } = outlook;
  if (potion === 'healing') return needsHealing(outlook);
  if (sheet.potion !== null || !plan.strike) return false;
  const facesBoss = plan.strike.target.rank === 'boss';
  switch (potion) {
    case 'power':
      return (
        facesBoss && Math.max(...Object.values(sheet.traits).map((dice) => dice.length)) < MAX_POWER_DICE
      );
    case 'vitality':
      return sheet.fatigue === 0 && plan.strike.target.rank !== 'normal';
    default:
      return facesBoss || outlook.danger(scene.here) >= GREAT_DANGER;
  }
}

/** A potion, drunk before the plan is carried out. One that is not urgent must leave the plan its movement. */
export function drinkFirst(outlook: Outlook, turn: TurnView, plan: Plan): Command | undefined {
  const { sheet, hero, party } = outlook;
  if (turn.drank || !canWalk(hero)) return undefined;
  const slot = sheet.items.findIndex(
    ({ item, equipped }) => equipped && item.potion && isWanted(outlook, plan, item.potion),
  );
  const isUrgent =
    sheet.items[slot]?.item.potion === 'healing' && (!plan.strike || hero.life <= CLOSE_TO_FALLING);
  if (slot < 0 || (plan.spare < 1 && !isUrgent)) return undefined;
  if (!turn.declares && turn.movement + turn.buyable < 1) return undefined;
  const offer = openOffers(party.view, 'drink').find(
    ({ command }) => command.type === 'drink' && command.slot === slot,
  );
  if (!offer) return undefined;
  const declare = offer.needs?.find((action) => action === plan.deed?.declare) ?? offer.needs?.[0];
  return { type: 'drink', slot, ...(declare && { declare }) };
}

/** V7.12: fatigue comes back with a rest, and life does not. */
export function tradeForLife(view: DungeonView, hero: FigureView, sheet: SheetView): Command | undefined {
  if (hero.life === hero.maxLife || sheet.fatigue < 2) return undefined;
  return openOffers(view, 'useAbility').find(
    ({ command }) => command.type === 'useAbility' && command.ability === 'bloodTrade',
  )?.command;
}
