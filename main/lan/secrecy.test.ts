import { afterEach, expect, test, vi } from 'vitest';
import tutorial from '../../maps/tutorial.scenario.json';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { layoutOf } from '../../shared/dungeon/model/scenario/layout.ts';
import { scenarioSchema } from '../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { decodePicture, newCanvas } from '../pictures/canvas.ts';
import { hashOf } from '../pictures/pictures.ts';
import { fixedSeeds } from '../session/seeds.ts';
import { PictureFiles } from '../store/picture-files.ts';
import { stateOn, viewOn } from '../testing/dungeon-play.ts';
import { purseTable, put } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';
import { ALLOWANCE } from './socket.ts';
import type { Browser } from './testing/browser.ts';
import { AS_THE_PAGE, nextMove, seatGuest, viewAt } from './testing/party.ts';

const SEED = 987_654_321;
const HEROES = TUTORIAL_GAME.party.map(({ hero }) => hero);
const VAULT_ROW = tutorial.floor.length + 1;

/** The tutorial with feats, and below it a vault that nobody can reach. */
function withVault(secret: string, width: number, monster: string, more = {}) {
  const row = (cells: string): string => cells.padEnd(tutorial.floor[0].length, '.');
  return scenarioSchema.parse({
    ...tutorial,
    feats: true,
    notes: { en: `Briefing ${secret}` },
    floor: [...tutorial.floor, row(''), row('z'.repeat(width))],
    terrain: [...tutorial.terrain, row(''), row('')],
    tiles: { ...tutorial.tiles, z: { name: { en: `Vault ${secret}` }, notes: { en: `Note ${secret}` } } },
    monsters: [...tutorial.monsters, { kind: monster, at: [1, VAULT_ROW] }],
    ...more,
  });
}

async function openTable(scenario): Promise<TestHost> {
  const game = { ...dungeonGame, start: (setup, seed) => dungeonGame.start({ ...setup, scenario }, seed) };
  const host = closedAfterTest(new TestHost(scratchPath(), game, { seeds: fixedSeeds(SEED) }));
  host.store.database.pragma('synchronous = OFF');
  const party = HEROES.map((hero) => ({ hero, items: corePack.heroes.find(({ id }) => id === hero).kit }));
  await host.create({ ...TUTORIAL_GAME, party });
  return host;
}

/** Two heroes, the overlord and a spectator play a whole game over sockets. */
async function playOut(host: TestHost, afterStep: (guests: Browser[], step: number) => unknown, wishes = '') {
  const seats = [[HEROES[0]], [HEROES[1]], ['#overlord'], []];
  const guests: Browser[] = [];
  // The first is always sent whole tables, as a client of the release is.
  for (const roles of seats)
    guests.push(await seatGuest(host, `Guest ${guests.length}`, roles, guests.length > 0 ? wishes : ''));
  for (let step = 0; !viewOn(host).result; step++) {
    expect(step, 'steps played').toBeLessThan(1500);
    await Promise.all(guests.map((guest) => guest.catchUp()));
    await afterStep(guests, step);
    await Promise.all(guests.map((guest) => guest.catchUp()));
    // No person plays this fast, so the clock is moved on for the limit on their rate.
    vi.setSystemTime(Date.now() + ALLOWANCE.duration * 1000);
    const { guest, command } = nextMove(guests, step);
    await guest.play(command);
  }
  for (const guest of guests) await guest.ask('table.log', { before: 20 });
  return guests;
}

/** All that a guest received, but for what is drawn afresh at any table: its token and the game's alias. */
function transcript({ recording, token, table }: Browser): string[] {
  return recording.map((text) => text.replaceAll(token, 'TOKEN').replaceAll(table.saveId, 'GAME'));
}

afterEach(() => void vi.useRealTimers());

test('over a whole game, two tables with different secrets send a hero and a spectator the same bytes', async () => {
  /** Behind the curtain, the host keeps laying a trap in the vault. */
  async function playWith(scenario, kind: string, column: number): Promise<Browser[]> {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 });
    const host = await openTable(scenario);
    await host.sit('overlord');
    const trap = {
      type: 'referee.setTrap',
      at: layoutOf(scenario).cellOf([column, VAULT_ROW]),
      kind,
      detected: false,
    };
    return playOut(host, (_guests, step) => step % 25 === 3 && host.play(trap), AS_THE_PAGE);
  }
  const alpha = await playWith(withVault('ALPHA', 3, 'skeleton'), 'caveIn', 0);
  const omega = await playWith(withVault('OMEGA', 9, 'beastman'), 'spikedPit', 7);

  for (const seat of [0, 1, 3]) {
    const [one, other] = [transcript(alpha[seat]), transcript(omega[seat])];
    const first = one.findIndex((text, index) => text !== other[index]);
    expect(other[first] && JSON.parse(other[first])).toEqual(one[first] && JSON.parse(one[first]));
    expect([first, other.length]).toEqual([-1, one.length]);
  }
  expect(viewAt(omega[0]).round).toBeGreaterThan(2);
  expect(omega[2].recording.join()).toMatch(/Briefing OMEGA.*Vault OMEGA|Vault OMEGA.*Briefing OMEGA/);
});

test('over a whole game, no guest is sent the dice, a hand that is not theirs, or a room before it is found', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 0 });
  const scenario = withVault('ALPHA', 3, 'skeleton');
  const host = await openTable(scenario);
  const read = [0, 0, 0, 0];
  const ownFeatsSeen = new Set<string>();

  function secretsFrom(state: DungeonState, seat: number): string[] {
    const held = state.heroes[seat]?.feats ?? [];
    const feats = [...state.heroes.flatMap((hero) => hero.feats), ...state.featDeck];
    const rooms = layoutOf(scenario).tiles.filter(
      ({ index }) => seat !== 2 && state.tiles[index] !== 'explored',
    );
    return [
      String(SEED),
      ...state.random.map(String),
      ...feats.filter((id) => !held.includes(id)).map((id) => `{"id":"${id}"`),
      ...rooms.map(({ spec }) => `"${spec.name.en}"`),
      ...(seat === 2 ? [] : ['ALPHA', '"hidden":true']),
    ];
  }

  await playOut(host, (guests) => {
    const state = stateOn(host);
    guests.forEach(({ recording }, seat) => {
      const received = recording.slice(read[seat]).join();
      read[seat] = recording.length;
      expect(secretsFrom(state, seat).filter((secret) => received.includes(secret))).toEqual([]);
      for (const id of state.heroes[seat]?.feats ?? [])
        if (received.includes(`{"id":"${id}"`)) ownFeatsSeen.add(id);
    });
  });
  expect(ownFeatsSeen.size, 'feats found in their own holders’ recordings').toBeGreaterThan(0);
});

test('a step that is hidden from a seat sends it nothing, and leaves no gap in its revisions or its log', async () => {
  const host = await purseTable();
  const ana = await seatGuest(host, 'Ana', []);
  const { revision } = ana.table;
  const heard = ana.recording.length;
  await host.sit('keeper');
  for (const secret of ['trapdoor', 'lever']) await host.play({ type: 'hide', secret });
  expect(await ana.play(put(1))).toMatchObject({ revision: revision + 1, log: [{ step: 0 }, { step: 1 }] });
  expect(ana.recording).toHaveLength(heard + 1);
});

test('a guest gets the picture of a room that is found, without the hidden room beside it', async () => {
  const [side, width, height] = [4, tutorial.floor[0].length, VAULT_ROW + 1];
  const canvas = await newCanvas(width * side, height * side);
  const brush = canvas.getContext('2d');
  brush.fillStyle = '#f00';
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.fillStyle = '#00f';
  tutorial.floor.forEach((line, y) => {
    for (const { index } of line.matchAll(/a/g)) brush.fillRect(index * side, y * side, side, side);
  });
  const bytes = await canvas.encode('png');
  const picture = hashOf(bytes);
  const host = await openTable(
    withVault('ALPHA', 3, 'skeleton', { background: { picture, cellPixels: side } }),
  );
  new PictureFiles(host.store.database).put(picture, bytes);
  const [ana, olga] = [
    await seatGuest(host, 'Ana', [HEROES[0]]),
    await seatGuest(host, 'Olga', ['#overlord']),
  ];

  const [start] = viewAt(ana).map.tiles;
  const whole = (await ana.ask('table.picture', { id: start.picture })).bytes;
  const rest = await ana.ask('table.picture', { id: start.picture, from: 10 });
  expect(rest).toEqual({ bytes: whole.slice(10), size: whole.length });
  const image = await decodePicture(whole);
  const sheet = (await newCanvas(image.width, image.height)).getContext('2d');
  sheet.drawImage(image, 0, 0);
  const { data } = sheet.getImageData(0, 0, image.width, image.height);
  const mostOf = (channel: number): number => Math.max(...data.filter((_, index) => index % 4 === channel));
  expect({ red: mostOf(0), blue: mostOf(2) }).toEqual({ red: 0, blue: 255 });

  const hidden = viewAt(olga).map.tiles.find((tile) => tile.hidden).picture;
  expect(await olga.refusalOf('table.picture', { id: hidden })).toBeNull();
  for (const id of [hidden, picture])
    expect(await ana.refusalOf('table.picture', { id })).toBe('host.noSuchPicture');
  expect(ana.recording.join()).not.toContain(picture);
});
