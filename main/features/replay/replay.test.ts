import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { watchedView } from '../../../shared/dungeon/story/eyes.ts';
import { dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import { relicViewSchema } from '../../../shared/relic/view/schema.ts';
import { runCommandLine } from '../../cli/run.ts';
import { GAMES } from '../../games.ts';
import { readTranscript } from '../../store/transcripts.ts';
import { randomCommands, stateOn } from '../../testing/dungeon-play.ts';
import { closedAfterTest, scratchPath } from '../../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../../testing/test-host.ts';
import { keepsakeOf } from './keepsake.ts';
import { Recording } from './recording.ts';

const RELEASE = join(import.meta.dirname, '../../released/fixtures/release-1');

const plain = (value) => JSON.parse(JSON.stringify(value));
const textOf = (bytes) => new TextDecoder().decode(bytes);

async function played(steps, choices = {}) {
  const host = closedAfterTest(new TestHost(':memory:', dungeonGame));
  await host.create({ ...TUTORIAL_GAME, ...choices });
  const states = [host.savedState];
  for (const command of randomCommands(host, 4, steps)) {
    await host.play(command);
    states.push(host.savedState);
  }
  return { host, states, saveId: host.table.saveId };
}

test('a replay at any step is the state that was played, and undone steps are no part of it', async () => {
  const { host, states, saveId } = await played(60);
  await host.undo();
  const kept = states.slice(0, host.position + 1);
  const recording = Recording.of(GAMES, readTranscript(host.store, saveId));
  expect(recording.publicSteps().map(({ state }) => JSON.stringify(state))).toEqual(kept);

  expect((await host.ask('replay.open', { saveId })).story.lastStep).toBe(kept.length - 1);
  for (const [step, withSecrets] of [
    [kept.length >> 1, true],
    [0, false],
    [kept.length - 1, false],
  ]) {
    const { view } = await host.ask('replay.step', { saveId, step, withSecrets });
    expect(plain(view)).toEqual(plain(watchedView(JSON.parse(kept[step]), withSecrets)));
  }
  const beyond = { saveId, step: kept.length, withSecrets: false };
  expect((await host.refusalOf('replay.step', beyond)).key).toBe('host.badRequest');
});

test('playing on opens a copy at that step, and leaves the original as it was', async () => {
  const { host, states, saveId } = await played(30);
  const copy = await host.ask('replay.playOn', { saveId, step: 12 });
  expect(copy.saveId).not.toBe(saveId);
  await host.open(copy.saveId);
  expect(host.savedState).toBe(states[12]);
  for (const command of randomCommands(host, 9, 5)) await host.play(command);
  await host.open(saveId);
  expect(host.savedState).toBe(states.at(-1));
});

test('against the automatic overlord, the secrets stay hidden until the game is over', async () => {
  const { host, saveId } = await played(0, { bots: { overlord: 'easy', heroes: [], peeking: false } });
  expect(await host.ask('replay.open', { saveId })).toMatchObject({ isOver: false, showsSecrets: false });
  const peek = { saveId, step: 0, withSecrets: true };
  expect((await host.refusalOf('replay.step', peek)).key).toBe('host.noSuchSeat');

  await host.play({ type: 'retreat' });
  expect(await host.ask('replay.open', { saveId })).toMatchObject({ isOver: true, showsSecrets: true });
  expect((await host.ask('replay.step', peek)).view.map.tiles.some(({ hidden }) => hidden)).toBe(true);
});

test('the keepsake of an unfinished game is the same whatever is hidden, and that of a finished one is not', async () => {
  const { host, saveId } = await played(3);
  async function pagesOfTwins() {
    const transcript = readTranscript(host.store, saveId);
    const twin = structuredClone(transcript);
    const { scenario } = twin.firstState.setup;
    const unseen = Object.keys(scenario.tiles).at(-1);
    scenario.tiles[unseen].name = { en: 'Another room' };
    twin.firstState.treasure = [];
    scenario.monsters = [];
    const pages = [transcript, twin].map((each) => keepsakeOf(Recording.of(GAMES, each), 'html', 'en'));
    return (await Promise.all(pages)).map(textOf);
  }
  expect(stateOn(host).tiles.at(-1)).toBe('unexplored');
  const [page, twinPage] = await pagesOfTwins();
  expect(twinPage).toBe(page);

  await host.play({ type: 'referee.endGame', winner: 'heroes' });
  expect((await pagesOfTwins())[1]).toContain('Never seen: Another room.');
});

test('names stay text in the keepsake', async () => {
  const { host, saveId } = await played(0);
  const transcript = readTranscript(host.store, saveId);
  const name = { en: '</script><img src=x onerror="alert(1)">' };
  transcript.firstState.setup.scenario.title = name;
  for (const hero of transcript.firstState.setup.pack.heroes) hero.name = name;
  const page = textOf(await keepsakeOf(Recording.of(GAMES, transcript), 'html', 'fr'));
  expect(page).toContain('&#60;/script&#62;&#60;img src=x onerror=&#34;alert(1)&#34;&#62;');
  expect(page).not.toContain('<img');
  expect(page.match(/<\/script>/g)).toHaveLength(2);
});

test('the verb writes an exported game as a page or a picture, and warns that a finished one spoils', async () => {
  const { host, saveId } = await played(10);
  await host.play({ type: 'referee.endGame', winner: 'heroes' });
  const input = scratchPath('night.oubliette-game');
  writeFileSync(input, (await host.ask('archive.export', { kind: 'game', id: saveId })).bytes);
  async function exported(name) {
    const out = join(dirname(input), name);
    const { exitCode, stdout } = await runCommandLine(['export', input, '--out', out, '--json'], 'en');
    return { exitCode, ...JSON.parse(stdout) };
  }
  const page = await exported('night.html');
  expect(page).toMatchObject({ exitCode: 0, problems: [{ severity: 'warning', code: 'spoils' }] });
  expect(readFileSync(page.out, 'utf8')).toContain('The heroes won');
  expect(readFileSync((await exported('night.png')).out, 'latin1')).toMatch(/^.PNG/);
  expect((await exported('night.pdf')).problems[0].message).toContain('.html, .png');
});

test('the saved games of the first release, of both kinds, are replayed and told', async () => {
  const path = scratchPath();
  writeFileSync(path, gunzipSync(readFileSync(join(RELEASE, 'profile.sqlite.gz'))));
  const host = closedAfterTest(new TestHost(path, dungeonGame));
  const saves = await host.ask('saves.list', {});
  expect(new Set(saves.map(({ game }) => game))).toEqual(new Set(['dungeon', 'relic']));
  for (const { id: saveId, game } of saves) {
    const { story } = await host.ask('replay.open', { saveId });
    expect(story.tallies.length).toBeGreaterThan(1);
    for (const step of [0, story.lastStep >> 1, story.lastStep]) {
      const { view } = await host.ask('replay.step', { saveId, step, withSecrets: false });
      expect((game === 'relic' ? relicViewSchema : dungeonViewSchema).safeParse(view).error).toBeUndefined();
    }
    expect(textOf((await host.ask('replay.keepsake', { saveId, format: 'html' })).bytes)).toContain('<h1>');
  }
});
