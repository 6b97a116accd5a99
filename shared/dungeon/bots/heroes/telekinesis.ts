import { type Cell, neighbours } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import { areTouching } from '../../board/board.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView, Offer } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { armsOf, isShooter } from '../fight/arms.ts';
import { cellOf, gap, sheetOf } from '../figures.ts';
import { openOffers } from '../turn.ts';
import { errandFor } from './errands.ts';
import { Party } from './party.ts';

/** Worths are in wounds, roughly. */
const SECOND_ATTACK = 2;
const LEAST_WORTH = 1;

interface Shift {
  from: Cell;
  to: Cell;
  worth: number;
}

/** A fighter who has yet to play could take one step and then Battle. */
function isInBattleReach({ view }: Party, fighter: FigureView, cells: readonly Cell[]): boolean {
  const step = Math.min(1, sheetOf(view, fighter)?.fatigue ?? 0);
  return gap(fighter.cells, cells) <= step + (armsOf(view, fighter)[0]?.reach ?? 1);
}

/** V7.5: a monster is moved into harm, or to where a fighter would have two attacks on it instead of one. */
function bestShift(party: Party): Shift | undefined {
  const { view, heroes, monsters } = party;
  const sight = new Set(view.sight);
  const all = monsters.flatMap(({ cells }) => cells);
  const fighters = heroes.filter(
    (hero) => !hero.done && !isShooter(view, hero) && !isInBattleReach(party, hero, all),
  );
  const shifts = monsters
    .filter((monster) => monster.cells.length === 1 && sight.has(cellOf(monster)))
    .flatMap((monster): Shift[] => {
      const { mover, ground, here } = new Scene(view, monster);
      const from = cellOf(monster);
      const isOpen = (cell: Cell): boolean =>
        sight.has(cell) && areTouching(ground, [from], [cell]) && mover.canStop({ cell });
      return neighbours(from)
        .filter(isOpen)
        .map((to) => {
          const harm = Math.max(0, mover.graph.standAt({ cell: to }).harm - here.harm);
          const reached = sumOf(fighters, (fighter) => Number(isInBattleReach(party, fighter, [to])));
          return { from, to, worth: harm + (monster.soaring ? 0 : SECOND_ATTACK * reached) };
        });
    });
  return bestOf(shifts, ({ worth }) => (worth >= LEAST_WORTH ? worth : -Infinity));
}

const isAbout = ({ cells = [] }: Offer, wanted: readonly Cell[]): boolean =>
  cells.length > 0 && cells.every((cell) => wanted.includes(cell));

const cellsOfDoor = (view: DungeonView, id: number | undefined): Cell[] =>
  view.map.doors.find((door) => door.id === id)?.edges.flatMap(cellsBeside) ?? [];

/** Moves a monster, or opens from afar the door that the hero was about to walk to. */
export function telekinesisFirst(
  party: Party,
  hero: FigureView,
  next: Command | undefined,
): Command | undefined {
  const { view } = party;
  if (!view.turn?.declares || !hero.abilities.some(({ id }) => id === 'telekinesis')) return undefined;
  const doorCells =
    next?.type === 'door' && errandFor(party, hero).spot?.doorId === next.door
      ? cellsOfDoor(view, next.door)
      : [];
  if (!doorCells.some((cell) => view.sight?.includes(cell)) && !bestShift(party)) return undefined;
  return openOffers(view, 'useAbility').find(
    ({ command }) => command.type === 'useAbility' && command.ability === 'telekinesis',
  )?.command;
}

/** It is asked what to move, then where to. It never backs out, since it would only start again. */
export function telekinesisAnswer(
  view: DungeonView,
  hero: FigureView,
  answers: readonly Offer[],
): Offer | undefined {
  const party = new Party(view);
  const shift = bestShift(party);
  const wanted = shift ? [shift.from, shift.to] : cellsOfDoor(view, errandFor(party, hero).spot?.doorId);
  const isDoor = ({ label }: Offer): boolean => label.key === 'offer.open';
  const isLoot = ({ label }: Offer): boolean =>
    label.key === 'choice.shiftLoot' || label.key === 'choice.springTrap';
  return (
    answers.find((answer) => isDoor(answer) === !shift && !isLoot(answer) && isAbout(answer, wanted)) ??
    answers[0]
  );
}
