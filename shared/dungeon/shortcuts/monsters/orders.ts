import type { Cell } from '../../../grid/cell.ts';
import { bestOf } from '../../bots/choosing.ts';
import { figureIn, gap, isUp } from '../../bots/figures.ts';
import { monsterAdvice } from '../../bots/overlord/index.ts';
import { END_TURN, openOffers } from '../../bots/turn.ts';
import type { Command } from '../../model/commands.ts';
import type { MonsterOrder } from '../../model/shortcuts.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';

/** How many spaces a monster stops short by, rather than take a way that costs it life. */
const DETOUR = 2;

function moveTowards(view: DungeonView, monster: FigureView, to: Cell): Command | undefined {
  const nearer = openOffers(view, 'move').filter(
    ({ cells = [] }) => gap(cells, [to]) < gap(monster.cells, [to]),
  );
  return bestOf(
    nearer,
    ({ cells = [], route }) => -gap(cells, [to]) - (route?.risky ? DETOUR : 0) - (route?.cost ?? 0) / 100,
  )?.command;
}

function attackOnTheSpot(view: DungeonView, target: FigureView | undefined): Command | undefined {
  const isFoe = (id: string): boolean => figureIn(view, id)?.side === 'heroes';
  const attacks = openOffers(view, 'attack').filter(
    ({ route, odds, figureId, victims = [] }) =>
      !route && odds && odds.hit > 0 && victims.every(isFoe) && (!target || figureId === target.id),
  );
  return bestOf(attacks, ({ odds, victims = [] }) => (odds?.kill ?? 0) + (odds?.wounds ?? 0) * victims.length)
    ?.command;
}

/** The next command of the active monster under that order. A target who has fallen is forgotten. */
export function commandUnder(view: DungeonView, { figureId, targetId, to }: MonsterOrder): Command {
  const monster = figureIn(view, figureId);
  const named = figureIn(view, targetId);
  const target = named && isUp(named) && named.inside === null ? named : undefined;
  if (!monster) return END_TURN;
  if (to === null) return monsterAdvice(view, target?.id);
  return moveTowards(view, monster, to) ?? attackOnTheSpot(view, target) ?? END_TURN;
}
