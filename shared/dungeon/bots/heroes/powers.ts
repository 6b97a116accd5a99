import type { Cell } from '../../../grid/cell.ts';
import { isWalkable } from '../../board/board.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView, Offer } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { armsOf } from '../fight/arms.ts';
import { gap, sheetOf } from '../figures.ts';
import { bestPower } from '../powers/choices.ts';
import { errandFor } from './errands.ts';
import { Outlook } from './outlook.ts';
import { Party } from './party.ts';
import type { Plan } from './plans.ts';

/** A hero does not jump into a monster's reach. */
const SAFE_GAP = 2;

/** How much nearer to its goal a hero would be on that cell, as far as it wants to get. */
function groundGained({ party, errand, distance, floor, scene }: Outlook, cell: Cell): number {
  const { ground } = scene;
  const isSafe =
    isWalkable(ground, cell) &&
    !ground.terrainAt(cell) &&
    !ground.knownTrapAt(cell) &&
    party.view.figures.every(({ cells, side }) => gap(cells, [cell]) > (side === 'heroes' ? 0 : SAFE_GAP));
  if (!isSafe || distance === Infinity) return -Infinity;
  const left = errand.field.at(party.roads.standAt({ cell }), distance);
  return left < floor ? -Infinity : distance - left;
}

/** A power, used before the plan is carried out. */
export function powerFirst(outlook: Outlook, { strike, deed }: Plan): Command | undefined {
  const { party, hero } = outlook;
  const { view } = party;
  const offer = bestPower({
    view,
    owner: hero,
    // What is paid for an attack is paid from where the attack is made.
    attack:
      strike && strike.way.cost === 0
        ? { hit: strike.odds.hit, isMelee: armsOf(view, hero).every(({ type }) => type === 'melee') }
        : null,
    shortcut: () =>
      strike ? 0 : Math.max(0, ...(view.sight ?? []).map((cell) => groundGained(outlook, cell))),
  });
  if (!offer?.refusal) return offer?.command;
  return deed?.declare && !view.turn?.action ? { type: 'declare', action: deed.declare } : undefined;
}

export function bestLanding(
  view: DungeonView,
  hero: FigureView,
  answers: readonly Offer[],
): Offer | undefined {
  const sheet = sheetOf(view, hero);
  if (!sheet) return undefined;
  const party = new Party(view);
  const outlook = new Outlook(party, hero, sheet, errandFor(party, hero));
  return bestOf(answers, ({ cells }) => groundGained(outlook, cells?.[0] ?? 0));
}
