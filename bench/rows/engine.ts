import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { asStored } from '../../main/store/packed-json.ts';
import { applyPatch, type Patch, recordStep } from '../../main/store/patch.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { accepted, type Move, midGame } from '../games.ts';
import { check, type Measurement, type Row, timesAsMany } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

/** A round lasts only a few milliseconds. With fewer, the ratio moves by a third from run to run. */
const ROUNDS = 300;
/** The peer copies its undo stack and its log at each move, so it starts afresh this often. */
const PEER_MOVES_IN_A_ROW = 10;

/** Plays the moves, and keeps what undoes each, as the peer does. */
function play(first: DungeonState, moves: readonly Move[]): { last: DungeonState; inverses: Patch[] } {
  const inverses: Patch[] = [];
  let last = first;
  for (const { seat, command } of moves) {
    const { state, patches } = recordStep(last, accepted(dungeonGame.apply(last, seat, command)).state);
    inverses.push(patches.inverse);
    last = state;
  }
  return { last, inverses };
}

/** Gives a function that makes the peer play so many moves, each of which adds 1 to a number, and times them. */
function peerOn(state: DungeonState): (count: number) => number {
  // Outside production, the peer also checks at each move that its state can be serialised.
  process.env.NODE_ENV = 'production';
  const { Client }: typeof import('boardgame.io/client') = createRequire(import.meta.url)(
    'boardgame.io/client',
  );
  const own = asStored(state);
  const game: Game<DungeonState> = {
    setup: () => own,
    moves: {
      count({ G }) {
        G.threat++;
      },
    },
  };
  return (count) => {
    let time = 0;
    for (let left = count; left > 0; left -= PEER_MOVES_IN_A_ROW) {
      const inARow = Math.min(left, PEER_MOVES_IN_A_ROW);
      const client = Client({ game, debug: false });
      time += millisecondsOf(() => {
        for (let move = 0; move < inARow; move++) client.moves.count?.();
      });
      check(client.getState()?.G.threat === state.threat + inARow, 'The peer did not move.');
    }
    return time;
  };
}

async function measure(): Promise<Measurement> {
  const { moves, reach } = midGame();
  const first = reach();
  const { last, inverses } = play(first, moves);
  const undone = inverses.reduceRight(applyPatch, last);
  const firstText = JSON.stringify(first);
  check(
    JSON.stringify(last) === JSON.stringify(moves.at(-1)?.outcome.state),
    'The patches changed the game.',
  );
  check(JSON.stringify(undone) === firstText, 'Undo did not bring the first state back.');

  const timePeer = peerOn(first);
  const times = race(ROUNDS, {
    ours() {
      // What the rules remember, such as odds, is tied to one copy of a game. A new copy has seen none of these steps.
      const fresh = reach();
      return millisecondsOf(() => play(fresh, moves));
    },
    peer: () => timePeer(moves.length),
  });
  const aSecond = (time: number): number => (moves.length * 1000) / time;
  return {
    ours: aSecond(times.ours),
    peer: aSecond(times.peer),
    notes: { steps: moves.length, 'state in kB': Math.round(firstText.length / 1000) },
  };
}

export const rows: Row[] = [
  {
    name: 'engine: a real step with undo in mid-game, against a trivial move of boardgame.io',
    unit: 'steps/s',
    target: timesAsMany(1.5),
    measure,
  },
];
