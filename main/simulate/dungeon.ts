import { drawParty } from '../../shared/dungeon/bots/outfit/draw-party.ts';
import { veteranAt } from '../../shared/dungeon/bots/outfit/gear-table.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import { layoutOf } from '../../shared/dungeon/model/scenario/layout.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Point } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { DEFAULT_OPTIONS, type DungeonSetup, type Options } from '../../shared/dungeon/model/setup.ts';
import type { Side, Strength } from '../../shared/dungeon/model/vocabulary.ts';
import { isAsked } from '../../shared/dungeon/rules/questions/standing.ts';
import { playOut, ROUND_LIMIT } from './play-out.ts';

export interface DungeonTrial {
  scenario: Scenario;
  pack: Pack;
  level: number;
  /** Their ids, or how many to draw afresh for each game. */
  heroes: number | string[];
  overlord: Strength;
  options?: Partial<Options>;
}

export interface DungeonRecord {
  /** Null if it was left unfinished. */
  winner: Side | null;
  rounds: number;
  /** The commands of both sides, less the answers to questions that people would not have been asked. Null if they were not counted. */
  decisions: number | null;
  /** Where a hero fell, each time that one did. */
  falls: Point[];
  fault: string | null;
}

export function botSetup(
  { scenario, pack, level, heroes, overlord, options }: DungeonTrial,
  seed: number,
): DungeonSetup {
  const ids = typeof heroes === 'number' ? drawParty(pack, heroes, seed) : heroes;
  return {
    scenario,
    pack,
    level,
    party: ids.map((id) => veteranAt(pack, id, level)),
    options: { ...DEFAULT_OPTIONS, ...options },
    bots: { overlord, heroes: ids, peeking: false },
  };
}

const ROUNDS_PER_TILE = 8;

/** A great map takes longer than the usual limit just to walk. */
export const roundLimitOf = ({ tiles }: Scenario): number =>
  Math.max(ROUND_LIMIT, ROUNDS_PER_TILE * Object.keys(tiles).length);

export function playDungeon(trial: DungeonTrial, seed: number, countsDecisions = false): DungeonRecord {
  const falls: Point[] = [];
  let unasked = 0;
  const { state, steps, fault } = playOut(
    dungeonGame,
    botSetup(trial, seed),
    seed,
    (before, after) => {
      if (countsDecisions && !isAsked(before)) unasked++;
      for (const [index, { life, place }] of after.heroes.entries()) {
        if (life === 0 && before.heroes[index]?.life !== 0)
          falls.push(layoutOf(trial.scenario).pointOf(place.cell));
      }
    },
    roundLimitOf(trial.scenario),
  );
  return {
    winner: state.result?.winner ?? null,
    rounds: state.round,
    decisions: countsDecisions ? steps - unasked : null,
    falls,
    fault,
  };
}
