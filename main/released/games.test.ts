import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { relicGame } from '../../shared/relic/game.ts';
import { readPacked } from './testing/recording.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const STEPS = 150;

describe.each(readdirSync(FIXTURES))('%s', (release) => {
  const setups = readPacked(join(FIXTURES, release, 'setups.json.gz'));

  test.each([dungeonGame, relicGame])(
    'the Game object of $id plays from a set-up of that release',
    (game) => {
      let { state } = game.start(setups[game.id], 1);
      let logged = 0;
      for (let step = 0; step < STEPS && game.botSeat(state); step++) {
        const seat = game.botSeat(state);
        const command = game.commandSchema.parse(game.botCommand(game.view(state, seat), step));
        const outcome = game.apply(state, seat, command);
        expect(outcome).toMatchObject({ ok: true, side: expect.any(String) });
        logged += game.eventsFor(outcome.events, game.sharedSeat).length;
        state = JSON.parse(JSON.stringify(game.reseed(outcome.state, step)));
      }
      expect(logged).toBeGreaterThan(20);
      expect(game.summary(state).round).toBeGreaterThan(1);
      expect(game.hasSeat(state, game.audienceSeat)).toBe(true);
      expect(game.guestSeat(state, [game.roles(state)[0].id])).toEqual(expect.any(String));
      expect(game.picture(state, game.sharedSeat, 'none')).toBeNull();
      expect(game.opponentOf(state, 'heroes')).toBeNull();
    },
  );
});
