import type { Command } from '../../model/commands.ts';
import type { FigureView } from '../../view/schema.ts';
import { DETOUR_PER_WOUND } from '../chart/field.ts';
import { Scene } from '../chart/scene.ts';
import { pathOf, type Way, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { dangerTo } from '../fight/danger.ts';
import { gap } from '../figures.ts';
import { canWalk, END_TURN, type TurnView } from '../turn.ts';
import { finishOf } from './errands.ts';
import type { Party } from './party.ts';

/** In steps, for each wound that it would risk. */
const CAUTION = 4;
const FOLLOWING_DISTANCE = 1;

/** An escort keeps among the heroes and away from monsters. It goes ahead only to end the quest. */
export function escortCommand(party: Party, escort: FigureView, turn: TurnView): Command {
  const { view, heroes } = party;
  const goal = view.objectives.find(({ kind, figureId }) => kind === 'escort' && figureId === escort.id);
  const isLast = view.objectives.every((objective) => objective.done || objective === goal);
  const homeward = goal && (goal.done || finishOf(party)) ? party.fieldTo(goal.cells) : undefined;
  const home = homeward && party.distance(homeward, escort) < Infinity ? homeward : undefined;
  const field = home ?? party.fieldToFigures(heroes);
  const isAlone = party.isImpatient || goal?.done;
  const floor = home ? (isAlone ? 0 : party.distanceOfAny(home, heroes)) : FOLLOWING_DISTANCE;
  const scene = new Scene(view, escort);
  const danger = dangerTo(scene);
  const guards = heroes.flatMap(({ cells }) => cells);
  const rate = (way: Way): number => {
    const left = Math.min(field.at(way.stand), 1000);
    if (home && isLast && left === 0) return 1000 - way.cost;
    const harm = DETOUR_PER_WOUND * (way.harm + way.burns + scene.perilAt(way.stand));
    const risk = party.isImpatient ? 0 : CAUTION * danger(way.stand);
    const isLookout = view.map.lookouts.includes(way.stand.place.cell);
    return (
      -Math.max(floor, left) -
      harm -
      risk -
      gap(way.stand.cells, guards) / 10 -
      Number(isLookout) / 5 -
      way.cost / 100
    );
  };
  const way = bestOf(waysWithin(scene, canWalk(escort) ? turn.movement : 0), rate);
  return way?.from ? { type: 'move', path: pathOf(way) } : END_TURN;
}
