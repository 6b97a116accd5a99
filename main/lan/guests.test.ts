import { describe, expect, test, vi } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { ROUTES } from '../../shared/protocol.ts';
import { CLOSED } from '../../shared/wire.ts';
import { MOST_GUESTS } from '../clients/guests.ts';
import { stateOn, viewOn } from '../testing/dungeon-play.ts';
import { allRows } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';
import { Browser } from './testing/browser.ts';
import { companyOf, guestId, invite, nextMove, seatGuest, viewAt } from './testing/party.ts';

const [FIRST, SECOND] = TUTORIAL_GAME.party.map(({ hero }) => hero);
const activate = (figureId: string) => ({ type: 'activate', figureId });
const lobbyAt = ({ notices }: Browser) => notices.findLast(({ kind }) => kind === 'lobby')?.lobby;
const commandAt = ({ table }: Browser, command: unknown) => ({ revision: table?.revision, command });

async function openTable(choices = {}, game = dungeonGame) {
  const host = closedAfterTest(new TestHost(scratchPath(), game));
  await host.create({ ...TUTORIAL_GAME, ...choices });
  return { host, link: await invite(host) };
}

describe('joining', () => {
  test('is off until the host invites, and at every launch', async () => {
    const { host, link } = await openTable();
    const { token } = await seatGuest(host, 'Ana', [FIRST]);
    await host.restart();
    expect(companyOf(host)).toMatchObject({ invitation: null, guests: [{ name: 'Ana', connected: false }] });

    const next = await invite(host);
    expect(new URL(next).hash).not.toBe(new URL(link).hash);
    const back = await Browser.open(next, { token });
    await back.catchUp();
    expect(back.table?.seat).toBe(`hero:${FIRST}`);
    await host.ask('company.close', {});
    await back.closed;
  });

  test('gives nothing of the game until the host accepts', async () => {
    const { host, link } = await openTable();
    const guest = await Browser.open(link);
    await guest.ask('guest.ask', { name: ' <b>Ana</b>\u202e\n', roles: ['#overlord'] });
    await host.play(activate(FIRST));
    await host.ask('table.ping', { place: 7 });
    expect((await guest.ask('app.start', {})).table).toBeNull();
    for (const [route, payload] of [
      ['table.command', { revision: 1, command: { type: 'endTurn' } }],
      ['table.log', { before: 9 }],
      ['table.picture', { id: 'tile:0' }],
      ['table.ping', { place: 1 }],
    ]) {
      expect(await guest.refusalOf(route, payload)).toBe('host.notSeated');
    }
    expect(guest.recording.join()).not.toMatch(/"view"|"kind":"ping"/);
    expect(companyOf(host).guests).toMatchObject([
      { name: '<b>Ana</b>', roles: ['#overlord'], seated: false },
    ]);
  });

  test.each([
    ['host.badRoles', { name: 'Ana', roles: [FIRST, '#overlord'] }],
    ['host.badRoles', { name: 'Ana', roles: ['table'] }],
    ['host.badRequest', { name: ' \n', roles: [] }],
    ['host.badRequest', { name: 'A'.repeat(25), roles: [] }],
    ['host.badRequest', { name: 'Ana', roles: [], seated: true }],
  ])('%s for %j', async (key, wish) => {
    const { host, link } = await openTable();
    expect(await (await Browser.open(link)).refusalOf('guest.ask', wish)).toBe(key);
    expect(companyOf(host).guests).toEqual([]);
  });

  test('is refused with a wrong key or token, an old link or a revoked token', async () => {
    const { host, link } = await openTable();
    const [ana, bob] = [await seatGuest(host, 'Ana', [FIRST]), await seatGuest(host, 'Bob', [SECOND])];
    expect(ana.token).toMatch(/^[\w-]{22}$/);
    expect(JSON.stringify(allRows(host))).not.toContain(ana.token);
    const stranger = await Browser.open(link);
    await host.ask('company.remove', { id: guestId(host, 'Ana') });
    await invite(host);
    expect([await ana.closed, await stranger.closed]).toEqual([CLOSED.refused, CLOSED.refused]);
    const forged = [
      {},
      { join: '' },
      { token: guestId(host, 'Bob') },
      { host: bob.token },
      { token: ana.token },
    ];
    for (const keys of [undefined, ...forged]) {
      const browser = await Browser.open(link, keys);
      expect([await browser.closed, browser.recording]).toEqual([CLOSED.refused, []]);
    }
    await bob.play(activate(SECOND));
  });

  test('stops at a full table, where one who has gone without a seat makes room', async () => {
    const { host, link } = await openTable();
    const waiting: Browser[] = [];
    for (let count = 0; count <= MOST_GUESTS; count++) waiting.push(await Browser.open(link));
    const late = waiting.pop();
    for (const guest of waiting) await guest.ask('guest.ask', { name: 'Early', roles: [] });
    expect(await late.refusalOf('guest.ask', { name: 'Late', roles: [] })).toBe('host.tableFull');
    waiting[0].close();
    await vi.waitUntil(() => !companyOf(host).guests[0].connected, 30_000);
    expect(await late.refusalOf('guest.ask', { name: 'Late', roles: [] })).toBeNull();
  });
});

describe('a seated guest', () => {
  test('reaches the table’s routes and no other', async () => {
    const { host } = await openTable();
    const guest = await seatGuest(host, 'Ana', ['#overlord']);
    const open: string[] = [];
    for (const route of Object.keys(ROUTES)) {
      const again = await Browser.open(companyOf(host).invitation.link, { token: guest.token });
      if ((await again.refusalOf(route, null)) !== 'host.notAllowed') open.push(route);
    }
    const ofTable = ['command', 'log', 'picture', 'ping', 'point', 'ready', 'undo'].map(
      (name) => `table.${name}`,
    );
    expect(open.sort()).toEqual([
      'app.start',
      'chat.say',
      'guest.ask',
      'guest.leave',
      'party.propose',
      ...ofTable,
    ]);
  });

  test('acts only for its seat, and has no referee’s tool or option', async () => {
    const { host } = await openTable();
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    const overlord = await seatGuest(host, 'Olga', ['#overlord']);
    const spectator = await seatGuest(host, 'Sam', []);
    const before = allRows(host);
    const hostsOwn = [
      { type: 'referee.setThreat', value: 9 },
      { type: 'setBots', bots: { overlord: 'easy', heroes: [], peeking: true } },
      { type: 'setOptions', options: TUTORIAL_GAME.options },
    ];
    const attempts = [
      [ana, activate(SECOND)],
      [overlord, activate(FIRST)],
      [spectator, activate(FIRST)],
      [spectator, { type: 'retreat' }],
      ...[ana, overlord, spectator].flatMap((guest) => hostsOwn.map((command) => [guest, command])),
    ];
    for (const [guest, command] of attempts) {
      expect(await guest.refusalOf('table.command', commandAt(guest, command))).toMatch(/^refuse\./);
    }
    const forged = { ...commandAt(ana, activate(SECOND)), seat: 'table' };
    expect(await ana.refusalOf('table.command', forged)).toBe('host.badRequest');
    expect(allRows(host)).toEqual(before);
    expect([ana, overlord, spectator].map((guest) => viewAt(guest).catalogue)).toEqual([null, null, null]);
  });

  test('has a repeated or stale command played once, even across a reconnection', async () => {
    const { host, link } = await openTable();
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    const { position } = host;
    const sent = commandAt(ana, { type: 'setGuardMode', figureId: FIRST, mode: 'step' });
    const twice = await Promise.all([1, 2].map(() => ana.refusalOf('table.command', sent)));
    expect(twice.sort()).toEqual(['host.stale', null]);
    const again = await Browser.open(link, { token: ana.token });
    expect(await ana.closed).toBe(CLOSED.replaced);
    expect(await again.refusalOf('table.command', sent)).toBe('host.stale');
    expect(host.position).toBe(position + 1);
  });

  test('undoes only its own last step, and never a roll, whatever consent it claims', async () => {
    const { host } = await openTable();
    const guests = [
      await seatGuest(host, 'Ana', [FIRST, SECOND]),
      await seatGuest(host, 'Olga', ['#overlord']),
    ];
    const [ana, olga] = guests;
    const undoBy = (guest: Browser) => ({ revision: guest.table?.revision, consented: true });
    const { view } = ana.table;
    expect((await ana.play(activate(FIRST))).canUndo).toBe(true);
    await olga.catchUp();
    expect(await olga.refusalOf('table.undo', undoBy(olga))).toBe('host.hostUndoes');
    ana.table = (await ana.ask('table.undo', undoBy(ana))).table;
    expect(ana.table).toMatchObject({ view, cause: 'undo', canUndo: false, canRedo: false });

    let last = ana;
    for (let step = 0; viewOn(host).lastRoll === null; step++) {
      await Promise.all(guests.map((guest) => guest.catchUp()));
      const { guest, command } = nextMove(guests, step);
      await guest.play(command);
      last = guest;
    }
    expect(await last.refusalOf('table.undo', undoBy(last))).toBe('host.hostUndoes');
  });

  test('is told of a fault, whose report only the host can have', async () => {
    const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
    const apply = (state, seat, command) =>
      command.type === 'retreat' ? expect.unreachable('Cracked.') : dungeonGame.apply(state, seat, command);
    const { host } = await openTable({}, { ...dungeonGame, apply });
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    expect(await ana.refusalOf('table.command', commandAt(ana, { type: 'retreat' }))).toBe('host.guestFault');
    expect(host.notices.at(-1)).toEqual({ kind: 'trouble', refusal: { key: 'host.otherFault' } });
    expect((await host.ask('table.report', {})).text).toContain('Cracked.');
    expect(ana.recording.join()).not.toContain('Cracked.');
    quiet.mockRestore();
  });

  test('is not shown another game until the host accepts it there too', async () => {
    const { host } = await openTable();
    const { saveId } = host.table;
    const olga = await seatGuest(host, 'Olga', ['#overlord']);
    await host.create();
    await olga.catchUp();
    expect([olga.table, lobbyAt(olga).you.seated]).toEqual([null, false]);
    await host.open(saveId);
    await olga.catchUp();
    expect(olga.table?.seat).toBe('guestOverlord');
    expect(olga.recording.join()).not.toContain(saveId);
  });

  test('pings under its own name and colour', async () => {
    const { host } = await openTable();
    const [ana, sam] = [await seatGuest(host, 'Ana', [FIRST]), await seatGuest(host, 'Sam', [])];
    await ana.ask('table.ping', { place: 12 });
    await sam.catchUp();
    const ping = { place: 12, name: 'Ana', colour: viewAt(ana).figures[0].colour };
    expect([host.notices.at(-1), sam.notices.at(-1)]).toMatchObject([{ ping }, { ping }]);
  });
});

describe('the host', () => {
  test('plays for a guest, and gives its hero to another', async () => {
    const { host } = await openTable();
    const [ana, bob] = [await seatGuest(host, 'Ana', [FIRST]), await seatGuest(host, 'Bob', [SECOND])];
    await host.play(activate(FIRST));
    await host.ask('company.seat', { id: guestId(host, 'Bob'), roles: [SECOND, FIRST] });
    await Promise.all([ana.catchUp(), bob.catchUp()]);
    expect([ana.table?.seat, bob.table?.seat]).toEqual(['spectator', `hero:${FIRST}+${SECOND}`]);
    await bob.play({ type: 'endTurn' });
  });

  test('keeps feats secret once the sides sit apart, whatever is set or undone', async () => {
    const { host } = await openTable();
    await seatGuest(host, 'Sam', []);
    expect(stateOn(host).options.secretFeats).toBe(false);
    const ana = await seatGuest(host, 'Ana', [FIRST]);
    expect(viewOn(host).options.secretFeats).toBe(true);
    await host.play({ type: 'setOptions', options: TUTORIAL_GAME.options });
    expect(stateOn(host).options.secretFeats).toBe(true);
    await host.undo();
    expect(viewOn(host).options.secretFeats).toBe(true);
    await ana.catchUp();
    await ana.play(activate(FIRST));
    expect(stateOn(host).options.secretFeats).toBe(true);
  });

  test('takes a hero from its bot for the guest who sits down at it', async () => {
    const { host } = await openTable({ bots: { overlord: 'easy', heroes: [SECOND], peeking: false } });
    expect(companyOf(host).roles.map(({ id }) => id)).toEqual([FIRST, SECOND]);
    await seatGuest(host, 'Bob', [SECOND]);
    expect(viewOn(host).bots).toEqual({ overlord: 'easy', heroes: [], peeking: false });
  });

  test('gives the second screen the heroes’ seat and their curtain, and no other', async () => {
    const { host } = await openTable();
    const { request } = host.host.connectAudience(() => {});
    expect(await request('app.start', {})).toMatchObject({
      value: { screen: 'audience', table: { seat: 'party' } },
    });
    expect(await request('table.seat', { seat: 'heroes' })).toMatchObject({ value: { seat: 'heroes' } });
    const refused = { ok: false, refusal: { key: 'host.notAllowed' } };
    for (const seat of ['overlord', 'table']) expect(await request('table.seat', { seat })).toEqual(refused);
    expect(await request('saves.list', {})).toEqual(refused);
  });
});
