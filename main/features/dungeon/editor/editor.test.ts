import { expect, test } from 'vitest';
import { blankCampaign, blankScenario } from '../../../../shared/dungeon/authoring/editor/draft.ts';
import { changeBetween } from '../../../../shared/dungeon/authoring/editor/draft-change.ts';
import { twoRooms } from '../../../../shared/dungeon/authoring/editor/testing/bench.ts';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { NO_BOTS } from '../../../../shared/dungeon/model/setup.ts';
import type { DungeonView } from '../../../../shared/dungeon/view/schema.ts';
import { closedAfterTest, scratchPath } from '../../../testing/scratch.ts';
import { TestHost } from '../../../testing/test-host.ts';

const openHost = (): TestHost => closedAfterTest(new TestHost(scratchPath(), dungeonGame));

test('an unfinished draft is there, as last saved, after a restart', async () => {
  const host = openHost();
  const { id } = await host.ask('editor.create', { scenario: blankScenario('draft', false, 'en') });
  const { scenario } = twoRooms();
  await host.ask('editor.save', { scenario });
  await host.ask('editor.create', { campaign: blankCampaign('saga', 'fr') });
  await host.restart();
  expect(await host.ask('editor.get', { id })).toEqual({ scenario });
  expect(await host.ask('editor.list', {})).toMatchObject([
    { id: 'saga', title: { fr: 'Nouvelle campagne' }, floor: null },
    { id: 'draft', floor: scenario.floor },
  ]);
});

test('a new draft never takes the place of another, or the id of a shipped map', async () => {
  const host = openHost();
  const create = async (id: string) =>
    (await host.ask('editor.create', { scenario: blankScenario(id, false, 'en') })).id;
  expect([await create('mine'), await create('mine'), await create('tutorial')]).toEqual([
    'mine',
    expect.stringMatching(/^mine-\w{6}$/),
    expect.stringMatching(/^tutorial-\w{6}$/),
  ]);
});

test('a deleted draft is not brought back by a late save, and one that cannot be read is kept', async () => {
  const host = openHost();
  const scenario = blankScenario('draft', false, 'en');
  await host.ask('editor.create', { scenario });
  host.store.database
    .prepare("UPDATE drafts SET json = json_set(json, '$.scenario.formatVersion', 99)")
    .run();
  expect(await host.refusalOf('editor.get', { id: 'draft' })).toEqual({ key: 'editor.unreadableDraft' });
  expect(await host.ask('editor.list', {})).toHaveLength(1);
  await host.ask('editor.delete', { id: 'draft' });
  expect(await host.refusalOf('editor.save', { scenario })).toEqual({ key: 'editor.noSuchDraft' });
});

test('a draft is played with heroes of its level, and one with an error is refused with the cause', async () => {
  const host = openHost();
  const bench = twoRooms().use('boss', [9, 1]);
  const choices = { heroes: 3, level: 4, bots: NO_BOTS };
  const { sheets } = (await host.ask('editor.play', { scenario: bench.scenario, ...choices }))
    .view as DungeonView;
  expect(sheets.map(({ level }) => level)).toEqual([4, 4, 4]);

  const { scenario } = bench.use('room', [0, 6], [2, 8]);
  expect(await host.refusalOf('editor.play', { scenario, ...choices })).toMatchObject({
    key: 'editor.unplayable',
    params: { cause: { en: 'No way leads here from the start.' } },
  });
});

test('a new trial of a draft replaces its last one, and no other game', async () => {
  const host = openHost();
  const { scenario } = twoRooms().use('boss', [9, 1]);
  const tryOut = async (id: string) =>
    (await host.ask('editor.play', { scenario: { ...scenario, id }, heroes: 2, level: 1, bots: NO_BOTS }))
      .saveId;
  await tryOut('first');
  const kept = [await tryOut('second'), await tryOut('first')];
  expect((await host.ask('saves.list', {})).map(({ id }) => id).sort()).toEqual(kept.sort());
});

test('strokes that are saved as changes outlast a restart, and one out of turn or out of shape changes nothing', async () => {
  const host = openHost();
  const bench = twoRooms();
  const first = bench.scenario;
  const { id } = await host.ask('editor.create', { scenario: first });
  const { revision } = await host.ask('editor.save', { scenario: first });
  const second = bench.use('room', [0, 6], [3, 9]).use('monster', [1, 7]).scenario;
  const third = bench.use('erase', [7, 0], [10, 3]).scenario;
  await host.ask('editor.change', { id, revision, number: 1, change: changeBetween(first, second) });

  const next = { id, revision, number: 2, change: changeBetween(second, third) };
  const refusalOf = async (changes) => (await host.refusalOf('editor.change', { ...next, ...changes })).key;
  for (const changes of [{ number: 1 }, { number: 3 }, { revision: 'other' }])
    expect(await refusalOf(changes)).toBe('editor.outOfStep');
  for (const broken of [{ title: undefined }, { monsters: [{ kind: 7 }] }, { floor: Array(600).fill('a') }])
    expect(await refusalOf({ change: changeBetween(second, { ...second, ...broken }) })).toBe(
      'host.badRequest',
    );
  await host.ask('editor.change', next);

  await host.restart();
  expect(await refusalOf({ number: 3 })).toBe('editor.outOfStep');
  expect(await host.ask('editor.get', { id })).toEqual({ scenario: third });
  expect(await host.ask('editor.list', {})).toMatchObject([{ floor: third.floor }]);
  await host.ask('editor.save', { scenario: first });
  expect(await host.ask('editor.get', { id })).toEqual({ scenario: first });
});
