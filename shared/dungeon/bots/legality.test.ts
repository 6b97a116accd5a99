import { expect, test } from 'vitest';
import { placeKey } from '../../grid/footprint.ts';
import { aimAt } from '../board/aim.ts';
import { Mover } from '../board/mover.ts';
import { waysWithin } from '../board/routes.ts';
import { Lookout } from '../board/sight.ts';
import { dungeonGame } from '../game.ts';
import { STRENGTHS } from '../model/vocabulary.ts';
import { armFor } from '../rules/attack/arm.ts';
import { shotAt, targetsOf } from '../rules/attack/targeting.ts';
import { lookoutOf, moverOf } from '../rules/board.ts';
import { cellsOf, standingFigures } from '../rules/figures/stats.ts';
import { menagerie } from '../testing/menagerie.ts';
import { boardSeenIn } from '../view/board.ts';
import { dungeonViewSchema } from '../view/schema.ts';
import { figureIn } from './figures.ts';

const GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 1) * 10;
const LAST_ROUND = 4;
const MOST_STEPS = 1500;

const waysOf = (mover) =>
  waysWithin(mover, 6).map(({ place, cost, risky }) => `${placeKey(place)} ${cost} ${risky}`);

/** What a seat works out from its view is what the rules work out from the state. */
function expectSameBoard(state, seat) {
  const view = dungeonViewSchema.parse(JSON.parse(JSON.stringify(dungeonGame.view(state, seat))));
  const board = boardSeenIn(view);
  for (const figure of standingFigures(state)) {
    const piece = figureIn(view, figure.id);
    expect(waysOf(new Mover(board, piece))).toEqual(waysOf(moverOf(state, figure)));
    const [seen, real] = [new Lookout(board, piece, 'attack'), lookoutOf(state, figure, 'attack')];
    expect(seen.allSeenFrom(piece.cells)).toEqual(real.allSeenFrom(cellsOf(state, figure)));
    for (const arm of view.arms.filter(({ figureId }) => figureId === figure.id)) {
      for (const victim of targetsOf(state, figure)) {
        const { range, obstacle } = aimAt(board.ground, seen, piece, arm, figureIn(view, victim.id));
        const shot = shotAt(state, figure, armFor(state, figure, arm.choice), victim, real);
        expect([range, obstacle && `refuse.${obstacle}`]).toEqual([shot.range, shot.refusal?.key ?? null]);
      }
    }
  }
}

test.each([...Array(GAMES).keys()])(
  'with any gear, monsters and options, every bot command is legal, seed %i',
  (seed) => {
    const start = menagerie(seed);
    const overlord = STRENGTHS[seed % STRENGTHS.length];
    let state = { ...start, bots: { overlord, heroes: start.heroes.map(({ id }) => id), peeking: false } };
    for (let step = 0; !state.result && state.round <= LAST_ROUND; step++) {
      const seat = dungeonGame.botSeat(state);
      if (step % 60 === 30) expectSameBoard(state, seat);
      const command = dungeonGame.botCommand(dungeonGame.glance(state, seat), step);
      const outcome = dungeonGame.apply(state, seat, command);
      expect(outcome.refusal, JSON.stringify(command)).toBeUndefined();
      expect(step, `The bots go round in circles: ${JSON.stringify(command)}`).toBeLessThan(MOST_STEPS);
      state = outcome.state;
    }
  },
);
