import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { botSetup } from '../main/simulate/dungeon.ts';
import { seedFor } from '../main/simulate/play-out.ts';
import { asStored } from '../main/store/packed-json.ts';
import drownedBell from '../maps/drowned-bell.scenario.json' with { type: 'json' };
import type { Applied, Outcome } from '../shared/core/game.ts';
import { generateScenario } from '../shared/dungeon/authoring/generator/generate.ts';
import { dungeonGame } from '../shared/dungeon/game.ts';
import type { Command } from '../shared/dungeon/model/commands.ts';
import { corePack } from '../shared/dungeon/model/content/core-pack.ts';
import type { DungeonEvent } from '../shared/dungeon/model/events.ts';
import { type Scenario, scenarioSchema } from '../shared/dungeon/model/scenario/schema.ts';
import type { DungeonSetup } from '../shared/dungeon/model/setup.ts';
import type { DungeonState } from '../shared/dungeon/model/state.ts';

export const SEED = 1;
export const SHIPPED: Scenario = scenarioSchema.parse(drownedBell);

export type Played = Applied<DungeonState, DungeonEvent>;

export interface Move {
  before: DungeonState;
  seat: string;
  command: Command;
  outcome: Played;
}

export const generatedDungeon = (size: number): Scenario =>
  generateScenario({ seed: SEED, size, outdoor: false, level: 1 }, corePack);

export function accepted(outcome: Outcome<DungeonState, DungeonEvent>): Played {
  if (!outcome.ok) throw new Error(`The game refused: ${outcome.refusal.key}`);
  return outcome;
}

/** Four heroes against the overlord, all played by bots. */
export function setupFor(scenario: Scenario): DungeonSetup {
  return botSetup(
    { scenario, pack: corePack, level: scenario.levels.min, heroes: 4, overlord: 'normal' },
    SEED,
  );
}

/** As a save holds it. */
export const openingOf = (setup: DungeonSetup): Played => asStored(accepted(dungeonGame.start(setup, SEED)));

/** What the bots play from that state on, to the end of the game. */
export function* botMoves(first: DungeonState): Generator<Move> {
  let before = first;
  for (let step = 0, seat = dungeonGame.botSeat(before); seat !== null; step++) {
    const view = (dungeonGame.glance ?? dungeonGame.view)(before, seat);
    const command = dungeonGame.botCommand(view, seedFor(SEED, step));
    const outcome = accepted(dungeonGame.apply(before, seat, command));
    yield { before, seat, command, outcome };
    before = outcome.state;
    seat = dungeonGame.botSeat(before);
  }
}

/** The middle third of a whole game on the shipped map, and a function that plays a new game up to there. */
export function midGame(): { moves: Move[]; reach(): DungeonState } {
  const opening = openingOf(setupFor(SHIPPED)).state;
  const all = [...botMoves(opening)];
  const third = Math.floor(all.length / 3);
  if (third === 0) throw new Error('The bots played nothing.');
  const reach = (): DungeonState =>
    all
      .slice(0, third)
      .reduce(
        (state, { seat, command }) => accepted(dungeonGame.apply(state, seat, command)).state,
        asStored(opening),
      );
  return { moves: all.slice(third, (all.length * 2) / 3), reach };
}

export async function inNewFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'oubliette-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
