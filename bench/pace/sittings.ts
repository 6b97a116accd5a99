import { boldHeroes, boldParty } from '../../e2e/player/heroes.ts';
import type { Look } from '../../e2e/player/look.ts';
import { advisedOverlord } from '../../e2e/player/overlord.ts';
import { type Plan, Player } from '../../e2e/player/player.ts';
import type { History } from '../../main/store/history.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import type { DungeonEvent } from '../../shared/dungeon/model/events.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { readyParty } from '../../shared/dungeon/rules/party.ts';
import { FeatStops } from '../../shared/dungeon/testing/feat-stops.ts';
import { atTable } from '../desktop/table.ts';
import { accepted } from '../games.ts';

const LAST_ROUND = 150;

/** The peer uses no shortcut, and is asked every question. */
export type Contender = 'ours' | 'peer';

export interface Sitting {
  /** Clicks, and drags of the map. The player presses no key. */
  gestures: number;
  pans: number;
  questions: number;
  /** What was on screen at the end. */
  end: Look;
  stops: FeatStops;
}

/** A game with the ready party and the table's default options, but for the peer's questions. */
export function opening(
  contender: Contender,
  scenario: Scenario,
  heroes: number,
  seed: number,
): DungeonState {
  const options = { ...DEFAULT_OPTIONS, fewerQuestions: contender === 'ours' };
  const setup = { scenario, pack: corePack, level: 1, party: readyParty(corePack, heroes), options };
  return accepted(dungeonGame.start(setup, seed)).state;
}

function noteStops(history: History, stops: FeatStops): void {
  const heads = [history.head];
  for (let { head } = history; head.position > 1; heads.push(head)) head = history.planUndo(null, head).head;
  for (const { state, position } of heads.reverse())
    stops.note({
      state: state as DungeonState,
      events: history.steps.facts(position).events as DungeonEvent[],
    });
}

/** The test player plays both sides from that state, in the real window, until the game ends or `isOver` says so. */
export function sitDown(
  contender: Contender,
  state: DungeonState,
  isOver?: (look: Look) => boolean,
  { heroes, party }: Required<Pick<Plan, 'heroes' | 'party'>> = { heroes: boldHeroes, party: boldParty },
): Promise<Sitting> {
  const plan = { heroes, overlord: advisedOverlord, lastRound: LAST_ROUND };
  const player = new Player(contender === 'ours' ? { ...plan, party } : plan);
  const stops = new FeatStops();
  return atTable(
    state,
    async ({ page }) => {
      const end = await player.play(page, isOver);
      const { clicks, pans, questions } = player.tally;
      return { gestures: clicks + pans, pans, questions, end, stops };
    },
    (history) => noteStops(history, stops),
  );
}
