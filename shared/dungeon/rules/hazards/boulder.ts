import { isPit } from '../../board/ground.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Roller } from '../../model/state.ts';
import { explainRoll, newRoll, rolledTotals } from '../dice.ts';
import { placeFigure, settleFigures } from '../figures/enter.ts';
import { isInPit } from '../figures/footing.ts';
import { wound } from '../figures/life.ts';
import { isHero, isStanding, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { destroyRoller, figuresOn, moveRoller } from './rollers.ts';
import { isMoving, movedOn, trackOf } from './track.ts';

const BOULDER_DICE: DieId[] = ['red', 'yellow'];

/** V5.5: at the end of the overlord's turn. */
export function boulderRolls(state: DungeonState): Effect[] {
  return state.rollers
    .filter((roller) => roller.kind === 'boulder' && isMoving(roller))
    .flatMap(({ id }): Effect[] => [
      newRoll('overlord', message('roll.boulder'), BOULDER_DICE),
      { kind: 'boulder.roll', rollerId: id ?? 0, spaces: null },
    ]);
}

function runOver(step: Step, boulder: Roller, figure: Figure): void {
  const { state } = step;
  const lifeLeft = isHero(figure) ? 1 : 0;
  if (isStanding(figure)) step.log('log.runOver', { who: nameOf(state, figure) });
  if (figure.life > lifeLeft) wound(step, figure, figure.life - lifeLeft, 'exact');
  if (isHero(figure)) placeFigure(step, figure, figure.place, trackOf(state, boulder));
}

/** Rolls on by one space. `spaces` is null until the dice have been read. */
export function rollBoulder(
  step: Step,
  boulder: Roller,
  { rollerId, spaces }: EffectOf<'boulder.roll'>,
): void {
  const { state } = step;
  const left = spaces ?? rolledTotals(state).range;
  if (spaces === null) explainRoll(step, message('log.boulderRolls', { spaces: left }));
  if (left === 0) {
    settleFigures(step);
    return;
  }
  const moved = movedOn(state, boulder);
  const meets = (other: Roller): boolean =>
    other !== boulder && other.cells.some((cell) => moved?.cells.includes(cell));
  if (!moved || state.rollers.some(meets)) {
    destroyRoller(step, boulder);
    return;
  }
  moveRoller(step, boulder, moved);
  const fallsIn = moved.cells.every((cell) => isPit(state, cell));
  for (const figure of figuresOn(state, moved.cells)) {
    if (fallsIn || !isInPit(state, figure)) runOver(step, moved, figure);
  }
  if (fallsIn) destroyRoller(step, moved);
  else step.queue({ kind: 'boulder.roll', rollerId, spaces: left - 1 });
}
