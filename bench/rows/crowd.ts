import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { bringIntoPlay } from '../../shared/dungeon/rules/figures/spawn.ts';
import { react } from '../../shared/dungeon/rules/powers/react.ts';
import { Step, workingCopy } from '../../shared/dungeon/rules/step.ts';
import { type Move, SHIPPED } from '../games.ts';
import { type Hosted, hostSteps, mean, stepTimes } from '../hosted-steps.ts';
import { movesAsPeople, openingForPeople } from '../people.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';

const TIMES_THE_MONSTERS = 10;
const FIGHTS = 3;
const ROUNDS = 3;

/** Each monster is joined by its like, on the free spaces nearest to it. */
export function crowded(state: DungeonState): DungeonState {
  const step = new Step(workingCopy(state), react);
  for (let copy = 1; copy < TIMES_THE_MONSTERS; copy++) {
    for (const monster of state.monsters) bringIntoPlay(step, { ...monster, boss: null });
  }
  check(step.state.monsters.length === state.monsters.length * TIMES_THE_MONSTERS, 'The crowd does not fit.');
  return step.state;
}

/** The moments at which a room's monsters appear, and leave the most in play. */
export function largestFights(): DungeonState[] {
  return [...movesAsPeople(openingForPeople(SHIPPED))]
    .filter(({ before, outcome }) => outcome.state.monsters.length > before.monsters.length + 1)
    .map(({ outcome }) => outcome.state)
    .sort((a, b) => b.monsters.length - a.monsters.length)
    .slice(0, FIGHTS);
}

/** The rest of that round, and the heroes' turn of the next. */
export function roundFrom(first: DungeonState): { first: DungeonState; moves: Move[]; rounds: Hosted[] } {
  const moves: Move[] = [];
  for (const move of movesAsPeople(first)) {
    if (move.before.round > first.round && move.before.phase === 'overlord') break;
    moves.push(move);
  }
  return { first, moves, rounds: [] };
}

type Fight = ReturnType<typeof roundFrom>;

/** The mean step of one side's turn. */
function meanStep(fights: readonly Fight[], phase: DungeonState['phase']): number {
  return mean(
    fights.flatMap(({ moves, rounds }) =>
      stepTimes(rounds.slice(1)).filter((_, step) => moves[step]?.before.phase === phase),
    ),
  );
}

async function measure(): Promise<Measurement> {
  const starts = largestFights();
  const [few, many] = [starts.map(roundFrom), starts.map(crowded).map(roundFrom)];
  // The first round warms the compiler up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { first, moves, rounds } of [...few, ...many]) {
      const hosted = hostSteps(first, moves);
      const figuresOf = (state?: DungeonState): string => JSON.stringify([state?.heroes, state?.monsters]);
      check(
        figuresOf(hosted.last) === figuresOf(moves.at(-1)?.outcome.state),
        'The host played another game.',
      );
      rounds.push(hosted);
    }
  }
  // A crowd has ten times as many monsters' steps. Each side weighs half, so that they do not drown the heroes'.
  const figureOf = (fights: Fight[]): number =>
    mean([meanStep(fights, 'heroes'), meanStep(fights, 'overlord')]);
  const notes = {
    ratio: figureOf(many) / figureOf(few),
    "ratio in the heroes' turn": meanStep(many, 'heroes') / meanStep(few, 'heroes'),
    "ratio in the overlord's": meanStep(many, 'overlord') / meanStep(few, 'overlord'),
    monsters: many.map(({ first }) => first.monsters.length).join(', '),
    steps: many.reduce((sum, { moves }) => sum + moves.length, 0),
  };
  return { ours: figureOf(many), peer: figureOf(few), notes };
}

export const rows: Row[] = [
  {
    name: 'crowd: a step and its view with ten times the monsters, against the same fights of the shipped map',
    unit: 'ms',
    target: atMostTimesPeer(3),
    measure,
  },
];
