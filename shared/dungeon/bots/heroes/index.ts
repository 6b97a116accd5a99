import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView, SheetView } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import { figureIn, gap, sheetOf } from '../figures.ts';
import { END_TURN, type TurnView } from '../turn.ts';
import { heroAnswer } from './answers.ts';
import { errandDeed, tearWeb } from './deeds.ts';
import { errandFor } from './errands.ts';
import { escortCommand } from './escort.ts';
import { featFirst } from './feats.ts';
import { changeGear } from './gear.ts';
import { giveFirst } from './gifts.ts';
import { isHopeless } from './hope.ts';
import { Outlook } from './outlook.ts';
import { Party } from './party.ts';
import { bestPlan } from './plans.ts';
import { drinkFirst, tradeForLife } from './potions.ts';
import { powerFirst } from './powers.ts';
import { swapFirst } from './swaps.ts';
import { telekinesisFirst } from './telekinesis.ts';

const FIGHTING_DISTANCE = 8;

/** Higher goes first: what a placed order finds is of use to the rest, and escorts follow. */
function precedence(party: Party, hero: FigureView): number {
  if (hero.escort) return -10_000;
  if (hero.order === 'revive' || hero.order === 'searchTraps' || hero.order === 'searchPassages') return 1000;
  const monsters = party.monsters.flatMap(({ cells }) => cells);
  const apart = gap(hero.cells, monsters);
  // Shooters fire before the others have stepped into their line.
  if (apart <= FIGHTING_DISTANCE) return 100 - apart + (isShooter(party.view, hero) && apart > 1 ? 4 : 0);
  return -Math.min(1000, party.distance(errandFor(party, hero).field, hero));
}

function nextHero(party: Party, isHint: boolean): Command {
  const waiting = [...party.heroes, ...party.escorts].filter((hero) => !hero.done && party.plays(hero));
  const people = isHint ? waiting.filter(({ id }) => !party.view.bots.heroes.includes(id)) : [];
  const next = bestOf(people.length > 0 ? people : waiting, (hero) => precedence(party, hero));
  if (!next) throw new Error('No hero of this seat is left to play');
  return { type: 'activate', figureId: next.id };
}

function turnCommand(
  party: Party,
  hero: FigureView,
  sheet: SheetView,
  turn: TurnView,
  isHint: boolean,
): Command {
  const isSpent = !turn.declares && turn.movement + turn.attacks + turn.orders === 0;
  const isPlaced = turn.action === 'ready' && turn.orders === 0;
  const hasMonstersNear = party.monsters.some(({ cells }) => gap(cells, hero.cells) <= 2);
  if ((isSpent && !hasMonstersNear && !party.isHurried) || isPlaced) return END_TURN;
  const preparation = turn.declares
    ? (changeGear(party.view, sheet) ?? tradeForLife(party.view, hero, sheet))
    : undefined;
  if (preparation) return preparation;

  const outlook = new Outlook(party, hero, sheet, errandFor(party, hero));
  const plan = bestPlan(outlook, turn);
  const first =
    powerFirst(outlook, plan) ??
    featFirst(outlook, plan) ??
    drinkFirst(outlook, turn, plan) ??
    giveFirst(outlook, turn, plan);
  if (first) return first;
  const deed =
    plan.strike || outlook.errand.kind === 'hold'
      ? undefined
      : (tearWeb(outlook, turn) ?? errandDeed(outlook, turn));
  const command = telekinesisFirst(party, hero, deed) ?? deed;
  if (command) return command;
  // A guard who is asked on first sight would shoot from too far.
  if (!isHint && plan.deed?.type === 'order' && plan.deed.order === 'guard' && sheet.guardMode === 'sight')
    return { type: 'setGuardMode', figureId: hero.id, mode: 'attack' };
  return plan.deed ?? END_TURN;
}

/** As a hint to a person, it changes none of that person's settings and gives up no game. */
export function heroCommand(view: DungeonView, isHint = false): Command {
  const { question, turn } = view;
  if (question?.kind === 'choice') return heroAnswer(view, question);
  const party = new Party(view);
  const active = figureIn(view, turn?.figureId);
  // A lone survivor's turn starts by itself.
  if (!isHint && (!turn || turn.declares) && isHopeless(party)) return { type: 'retreat' };
  const swap = isHint ? undefined : swapFirst(party);
  if (swap) return swap;
  if (!turn || !active) return nextHero(party, isHint);
  const sheet = sheetOf(view, active);
  return sheet ? turnCommand(party, active, sheet, turn, isHint) : escortCommand(party, active, turn);
}
