import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { relicGame } from '../../../shared/relic/game.ts';
import { relicViewSchema } from '../../../shared/relic/view/schema.ts';
import { closedAfterTest, scratchPath } from '../../testing/scratch.ts';
import { TestHost } from '../../testing/test-host.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const THREE_PEOPLE = {
  seats: ['character', 'character', 'nemesis'].map((role) => ({ role, bot: false })),
  options: { nemesis: true, halls: true, sanctuary: false },
  scenario: null,
};

const newHost = () => closedAfterTest(new TestHost(scratchPath(), dungeonGame));
const viewOn = (host) => relicViewSchema.parse(host.table.view);

async function newGame() {
  const host = newHost();
  await host.open((await host.ask('relic.create', THREE_PEOPLE)).saveId);
  return host;
}

/** Each player in turn decides behind the curtain. */
async function playOn(host, count) {
  for (let step = 0; step < count; step++) {
    await host.sit(`curtain:${host.table.view.question.who}`);
    await host.play(relicGame.botCommand(host.table.view, step));
  }
}

test('a table that breaks the rules is refused, and saves nothing', async () => {
  const host = newHost();
  const refusal = await host.refusalOf('relic.create', {
    ...THREE_PEOPLE,
    seats: THREE_PEOPLE.seats.slice(1),
  });
  expect(refusal.key).toBe('relic.refuse.nemeses');
  expect(await host.ask('saves.list', {})).toEqual([]);
});

test('a game resumes with the curtain down, and undo and redo give back each state', async () => {
  const host = await newGame();
  const states = [host.savedState];
  for (let step = 0; step < 20; step++) {
    await playOn(host, 1);
    states.push(host.savedState);
  }
  await host.restart();
  expect(viewOn(host).players.map(({ hand }) => hand)).toEqual([null, null, null]);
  for (const state of states.toReversed().slice(1)) {
    await host.undo();
    expect(host.savedState === state).toBe(true);
  }
  while (host.table.canRedo) await host.redo();
  expect(host.savedState === states.at(-1)).toBe(true);
});

test('taking back a roll needs consent, and the die is then rolled afresh', async () => {
  const host = await newGame();
  await playOn(host, 3);
  await host.sit('table');
  const rolls = new Set();
  for (let tries = 0; tries < 8; tries++) {
    await host.play({ type: 'choose', id: 'roll' });
    rolls.add(viewOn(host).turn.roll);
    const asked = await host.ask('table.undo', { revision: host.table.revision, consented: false });
    expect(asked).toEqual({ consent: { side: '1', exposed: 'roll' } });
    await host.undo();
  }
  expect(rolls.size).toBeGreaterThan(2);
});

test('the current format has its fixture, which `npm run fixtures` makes', () => {
  expect(readdirSync(FIXTURES)).toContain(`state-${relicGame.stateVersion}.mid-battle.json`);
});

test.each(readdirSync(FIXTURES).filter((name) => name.startsWith('state-')))(
  '%s resumes in mid-battle, with its own content, and plays on',
  async (name) => {
    const state = JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));
    const host = newHost();
    const start = { events: [], side: 'table', exposed: null, seed: 1 };
    const stateVersion = Number(/\d+/.exec(name));
    await host.open(
      host.store.saves.create({
        game: 'relic',
        stateVersion,
        state,
        summary: relicGame.summary(state),
        start,
      }),
    );
    expect(viewOn(host).contest).toMatchObject({ outcome: null, sides: [{ dice: [] }, { owed: 0 }] });
    await playOn(host, 30);
    expect(viewOn(host).round).toBeGreaterThan(state.round);
  },
);
