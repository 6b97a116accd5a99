import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';
import { Browser } from './testing/browser.ts';
import { AS_THE_PAGE, companyOf, guestId, invite, seatGuest } from './testing/party.ts';

const [FIRST, SECOND] = TUTORIAL_GAME.party.map(({ hero }) => hero);
const heard = ({ notices }, kind: string) => notices.filter((notice) => notice.kind === kind);
const last = (screen, kind: string) => heard(screen, kind).at(-1)?.[kind];
const pointers = (screen) => heard(screen, 'pointer').map(({ pointer }) => pointer);
const catchUp = (...guests: Browser[]) => Promise.all(guests.map((guest) => guest.catchUp()));
const chatOn = (screen): string[] =>
  heard(screen, 'chat')
    .reduce((lines, notice) => (notice.isWhole ? notice.lines : [...lines, ...notice.lines]), [])
    .map(({ text }) => text);

async function openTable() {
  const host = closedAfterTest(new TestHost(scratchPath(), dungeonGame));
  host.store.database.pragma('synchronous = OFF');
  await host.create();
  const seat = (name: string, ...roles: string[]) => seatGuest(host, name, roles, AS_THE_PAGE);
  return { host, seat, ana: await seat('Ana', FIRST), bob: await seat('Bob', SECOND) };
}

test('seated guests are told who plays what and who is away, and one who waits is not', async () => {
  const { host, ana, bob } = await openTable();
  const waiting = await Browser.open(companyOf(host).invitation.link + AS_THE_PAGE);
  await waiting.ask('guest.ask', { name: 'Eve', roles: [] });
  await ana.ask('chat.say', { channel: 'all', text: 'Hello' });
  bob.close();
  await expect
    .poll(() => last(ana, 'presence').players)
    .toMatchObject([
      { name: 'Ana', roles: [FIRST], isHere: true, isYou: true },
      { name: 'Bob', roles: [SECOND], isHere: false, isYou: false },
    ]);
  expect(await waiting.refusalOf('chat.say', { channel: 'all', text: 'Hello' })).toBe('host.notSeated');
  expect([heard(waiting, 'presence'), heard(waiting, 'chat')]).toEqual([[], []]);
});

describe('a pointer', () => {
  const at = (seat: string, place: number) => ({ seat, place, path: [place - 1, place] });

  test('is shown with its path while its player is the one to play', async () => {
    const { host, ana, bob } = await openTable();
    await ana.catchUp();
    await ana.play({ type: 'activate', figureId: FIRST });
    await ana.ask('table.point', at(ana.table.seat, 11));
    await bob.ask('table.point', at(bob.table.seat, 22));
    await catchUp(ana, bob);
    for (const screen of [bob, host])
      expect(pointers(screen)).toMatchObject([{ name: 'Ana', place: 11, path: [10, 11] }]);
    expect(pointers(ana)).toEqual([]);
  });

  test('from behind the curtain reaches nobody, even once the curtain has fallen', async () => {
    const { host, seat, ana } = await openTable();
    const olga = await seat('Olga', '#overlord');
    while (host.table.view.waitingFor !== 'overlord') {
      const { offers } = host.table.view;
      const next = (type: string) => offers.find(({ command, refusal }) => command.type === type && !refusal);
      await host.play((next('endTurn') ?? next('activate') ?? next('choose')).command);
    }
    await olga.ask('table.point', at('guestOverlord', 11));
    await olga.ask('table.point', at('table', 22));
    await host.sit('overlord');
    await host.ask('table.point', at('overlord', 33));
    await host.sit('table');
    await host.ask('table.point', at('overlord', 44));
    await host.ask('table.point', at('table', 55));
    await ana.catchUp();
    expect(pointers(ana).map(({ place }) => place)).toEqual([55]);
  });
});

describe('the heroes’ channel', () => {
  const PLAN = { channel: 'heroes', text: 'Rush the door' };

  test('is closed to the overlord and to spectators, and to a host who plays the overlord', async () => {
    const { host, seat, ana, bob } = await openTable();
    const eve = await seat('Eve');
    await ana.ask('chat.say', PLAN);
    expect((await host.refusalOf('chat.say', PLAN)).key).toBe('host.noSuchChannel');
    const olga = await seat('Olga', '#overlord');
    const before = olga.recording.length;
    await host.ask('chat.say', { channel: 'heroes', text: 'I am with you' });
    await catchUp(olga);
    expect(olga.recording.length, 'nothing but the reply to its own request').toBe(before + 1);

    expect(await olga.refusalOf('chat.say', PLAN)).toBe('host.noSuchChannel');
    await olga.ask('chat.say', { channel: 'all', text: ' <b>Come in</b>\u202e ' });
    await catchUp(bob, eve);
    expect(chatOn(bob)).toEqual(['Rush the door', 'I am with you', '<b>Come in</b>']);
    expect(chatOn(host)).toEqual(['I am with you', '<b>Come in</b>']);
    for (const outsider of [olga, eve]) expect(chatOn(outsider)).toEqual(['<b>Come in</b>']);
  });

  test('outlasts a restart, and is taken from a hero’s player who becomes the overlord', async () => {
    const { host, ana, bob } = await openTable();
    await ana.ask('chat.say', PLAN);
    await host.restart();
    const back = await Browser.open(await invite(host), { token: bob.token, wants: 'company' });
    await back.catchUp();
    expect(chatOn(back)).toEqual([PLAN.text]);
    await host.ask('company.seat', { id: guestId(host, 'Bob'), roles: ['#overlord'] });
    await back.catchUp();
    expect(chatOn(back)).toEqual([]);
  });
});

test('what concerns the whole party is put to the host, and those who asked hear the answer', async () => {
  const { host, seat, ana, bob } = await openTable();
  const eve = await seat('Eve');
  expect(await eve.refusalOf('party.propose', { matter: 'retreat' })).toBe('host.notAllowed');
  for (const guest of [ana, ana, bob]) await guest.ask('party.propose', { matter: 'retreat' });
  await ana.ask('party.propose', { matter: 'undo' });
  expect(companyOf(host).proposals).toHaveLength(2);
  await host.play({ type: 'activate', figureId: FIRST });
  expect(companyOf(host).proposals).toEqual([{ matter: 'retreat', names: ['Ana', 'Bob'] }]);

  await host.ask('party.answer', { matter: 'retreat', agreed: false });
  await catchUp(bob);
  expect([companyOf(host).proposals, heard(bob, 'trouble').at(-1).refusal.key]).toEqual([
    [],
    'host.proposalDeclined',
  ]);
  expect(host.table.view.result).toBeNull();
});

describe('in a campaign', () => {
  async function openTown() {
    const host = closedAfterTest(new TestHost(scratchPath(), dungeonGame));
    host.store.database.pragma('synchronous = OFF');
    const { kind, id } = (await host.ask('campaign.list', {})).tales.find(({ scenarios }) => scenarios > 2);
    const members = [FIRST, SECOND].map((sheet) => ({ sheet, player: null }));
    const view = await host.ask('campaign.create', {
      source: { kind, id },
      name: null,
      members,
      mixedLevels: false,
    });
    await host.ask('company.town', { id: view.campaign.id });
    const at = { id: view.campaign.id, revision: view.revision };
    const buy = (hero: number) => ({
      ...at,
      heroId: view.heroes[hero].id,
      deed: { kind: 'buy', item: 'sword' },
    });
    const seat = (name: string, role: string) => seatGuest(host, name, [role], AS_THE_PAGE);
    return { host, view, at, buy, ana: await seat('Ana', FIRST), bob: await seat('Bob', SECOND) };
  }

  test('guests shop at once, each for their own hero, and undo only their own dealings', async () => {
    const { host, view, at, buy, ana, bob } = await openTown();
    expect(await ana.refusalOf('campaign.act', buy(1))).toBe('host.notYourHero');
    for (const route of ['campaign.setOut', 'campaign.correct', 'campaign.list'])
      expect(await ana.refusalOf(route, at), route).toBe('host.notAllowed');
    await ana.ask('campaign.act', buy(0));
    await bob.ask('campaign.act', buy(1));
    expect(await ana.refusalOf('campaign.undo', at)).toBe('host.nothingToUndo');
    const { heroes, revision } = await bob.ask('campaign.undo', at);
    expect(heroes.map(({ items }, index) => items.length - view.heroes[index].items.length)).toEqual([1, 0]);
    await ana.catchUp();
    for (const screen of [ana, host]) expect(last(screen, 'town')).toEqual({ id: at.id, revision });
  });

  test('a guest is sent no story that is still to come', async () => {
    const { view, at, ana } = await openTown();
    await ana.ask('campaign.get', { id: at.id });
    const { story, chapters } = view.campaign.definition;
    const wasSent = ({ en }) => ana.recording.join().includes(JSON.stringify(en));
    expect([story.intro, story.ending, chapters[1].story].map(wasSent)).toEqual([true, false, false]);
  });

  test('seats pass from town to game and back, and not to another game', async () => {
    const { host, view, at, ana } = await openTown();
    const { options, bots } = view.campaign;
    const { saveId } = await host.ask('campaign.setOut', { ...at, options, bots, botsShop: true });
    await ana.catchUp();
    expect([ana.table.seat, last(ana, 'town')]).toEqual([`hero:${FIRST}`, null]);

    const { revision } = await host.open(saveId).then(() => host.play({ type: 'retreat' }));
    await host.ask('campaign.confirm', { saveId, revision });
    await host.ask('table.close', {});
    await ana.catchUp();
    expect([ana.table, last(ana, 'town').id]).toEqual([null, at.id]);

    await host.create();
    await ana.catchUp();
    expect([ana.table, last(ana, 'town'), last(ana, 'lobby').you.seated]).toEqual([null, null, false]);
  });
});
