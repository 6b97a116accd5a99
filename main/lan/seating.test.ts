import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { relicGame } from '../../shared/relic/game.ts';
import { CLOSED } from '../../shared/wire.ts';
import { openWindowless } from '../cli/windowless.ts';
import { fixedSeeds } from '../session/seeds.ts';
import { SettingsKeeper } from '../store/settings.ts';
import { stateOn, viewOn } from '../testing/dungeon-play.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';
import { LOOPBACK } from './addresses.ts';
import { Browser } from './testing/browser.ts';
import { guestId, invite, seatGuest, viewAt } from './testing/party.ts';

const [FIRST, SECOND] = TUTORIAL_GAME.party.map(({ hero }) => hero);
const activate = (figureId) => ({ type: 'activate', figureId });
const toldTo = ({ notices }) =>
  notices.flatMap((notice) => (notice.kind === 'trouble' ? notice.refusal : []));
const handsOn = (host) => viewOn(host).sheets.map(({ feats }) => feats.hand);

async function openTable(choices = {}) {
  const host = closedAfterTest(new TestHost(scratchPath(), dungeonGame));
  await host.create({ ...TUTORIAL_GAME, scenarioId: 'drowned-bell', ...choices });
  await invite(host);
  return host;
}

describe('seating a guest', () => {
  test('leaves nothing to undo', async () => {
    const host = await openTable();
    await seatGuest(host, 'Ana', [FIRST]);
    expect(host.table).toMatchObject({ canUndo: false, view: { options: { secretFeats: true } } });
    expect(host.table.log.at(-1).events.at(-1).key).toBe('log.host.fittedToSeats');
  });

  test('outlasts the undo of the move before it, the guest’s absence and a restart', async () => {
    const host = await openTable();
    await host.play(activate(FIRST));
    expect(handsOn(host)).not.toContain(null);
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    await host.undo();
    expect([viewOn(host).turn, handsOn(host)]).toEqual([null, [null, null]]);
    await ana.catchUp();
    await ana.play(activate(FIRST));
    await host.restart();
    await host.undo();
    expect([viewOn(host).turn, handsOn(host)]).toEqual([null, [null, null]]);
  });

  test('keeps Redo, which shows no hand either', async () => {
    const host = await openTable();
    await host.play(activate(FIRST));
    await host.play({ type: 'declare', action: 'run' });
    await host.undo();
    await host.undo();
    await seatGuest(host, 'Ana', [FIRST]);
    await host.redo();
    await host.redo();
    expect([host.position, viewOn(host).turn.figureId, handsOn(host)]).toEqual([2, FIRST, [null, null]]);
  });

  test('is passed over by Undo in an older save, where it was a step', async () => {
    const host = await openTable();
    await host.play(activate(FIRST));
    const history = host.savedHistory;
    const options = { ...TUTORIAL_GAME.options, secretFeats: true };
    const { state, events, side } = dungeonGame.apply(stateOn(host), 'table', {
      type: 'setOptions',
      options,
    });
    const facts = { events: [...events, { key: 'log.host.fittedToSeats' }], side, exposed: null, seed: null };
    history.commit(history.planStep(state, facts), dungeonGame.summary(state), () => null);
    await host.restart();
    await host.undo();
    expect([host.position, handsOn(host)]).toEqual([0, [null, null]]);
    await host.redo();
    expect(host.position).toBe(2);
  });

  test('lets the host show the hands again, or call a bot, once that guest has gone', async () => {
    const host = await openTable();
    await seatGuest(host, 'Ana', [FIRST]);
    await host.ask('company.remove', { id: guestId(host, 'Ana') });
    expect(handsOn(host)).toEqual([null, null]);
    await host.play({ type: 'setOptions', options: TUTORIAL_GAME.options });
    expect(handsOn(host)).not.toContain(null);
    await host.play({ type: 'setBots', bots: { overlord: null, heroes: [FIRST], peeking: false } });
    expect(viewOn(host).bots.heroes).toEqual([FIRST]);
  });

  test('in a bot’s place at Relic outlasts Undo, and keeps Redo', async () => {
    const host = await openTable();
    const seats = [false, true].map((bot) => ({ role: 'character', bot }));
    const options = { nemesis: false, halls: false, sanctuary: false };
    await host.open((await host.ask('relic.create', { seats, options, scenario: null })).saveId);
    await host.play({ type: 'setBot', who: 0, bot: true });
    await host.undo();
    await seatGuest(host, 'Ana', ['1']);
    expect(host.table).toMatchObject({ canUndo: false, canRedo: true });

    await host.sit(`curtain:${host.table.view.question.who}`);
    await host.play(relicGame.botCommand(host.table.view, 1));
    await host.sit('table');
    await host.undo();
    expect(host.table.view.players).toMatchObject([0, 1].map(() => ({ bot: false, hand: null })));
  });
});

test('a phone retreats only if it plays every hero that is not a bot’s', async () => {
  const host = await openTable();
  const ana = await seatGuest(host, 'Ana', [FIRST]);
  const retreat = { revision: ana.table.revision, command: { type: 'retreat' } };
  expect(await ana.refusalOf('table.command', retreat)).toBe('refuse.retreatTogether');
  await host.play({ type: 'setBots', bots: { overlord: null, heroes: [SECOND], peeking: false } });
  await ana.catchUp();
  await ana.play({ type: 'retreat' });
  expect(viewAt(ana).result.winner).toBe('overlord');
});

describe('a hero taken from a guest', () => {
  test('is announced to both guests, and to the host', async () => {
    const host = await openTable();
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    const bob = await seatGuest(host, 'Bob', [FIRST]);
    await ana.catchUp();
    const parts = { en: 'Mordrog', fr: 'Mordrog' };
    const passed = { key: 'host.partPassed', params: { parts, to: 'Bob', from: { en: 'Ana', fr: 'Ana' } } };
    expect(toldTo(ana)).toEqual([{ key: 'host.partTaken', params: { parts, to: 'Bob' } }]);
    expect([toldTo(bob), toldTo(host)]).toEqual([[passed], [passed]]);
  });

  test('is announced to one who was away, when they are back', async () => {
    const host = await openTable();
    const { token } = await seatGuest(host, 'Ana', [FIRST, SECOND]);
    await host.restart();
    const link = await invite(host);
    await host.ask('company.seat', { id: guestId(host, 'Ana'), roles: [SECOND] });
    const back = await Browser.open(link, { token });
    await back.catchUp();
    expect(toldTo(back)).toMatchObject([{ key: 'host.partTakenBack', params: { parts: { en: 'Mordrog' } } }]);
  });
});

test('after a restart with no window, a seated phone is left to try again until joining is on', async () => {
  const before = await openTable();
  const { token } = await seatGuest(before, 'Ana', [FIRST]);
  await before.restart();
  const { store } = before;
  const settings = new SettingsKeeper(store.preferences, { language: 'en' });
  const parts = {
    version: '1',
    store,
    settings,
    seeds: fixedSeeds(1),
    dungeon: dungeonGame,
    rendererFolder: '',
  };
  const { host, link } = await openWindowless(parts, LOOPBACK, 0);
  closedAfterTest(host);
  await expect(Browser.open(link, { token })).rejects.toThrow('503');
  expect(await (await Browser.open(link, { token: 'unknown' })).closed).toBe(CLOSED.refused);

  await host.request('app.start', {});
  await host.request('company.invite', { address: LOOPBACK });
  const back = await Browser.open(link, { token });
  await back.catchUp();
  expect(back.table.seat).toBe(`hero:${FIRST}`);
});
