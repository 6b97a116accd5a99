import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { exported, imported, offer } from '../features/dungeon/campaign/testing/files.ts';
import { Group } from '../features/dungeon/campaign/testing/group.ts';
import { laptop } from '../features/dungeon/campaign/testing/laptop.ts';
import { BackupFolder } from '../store/backups/folder.ts';
import { inspect } from '../store/soundness.ts';
import { randomCommands, stateOn } from '../testing/dungeon-play.ts';
import { purseGame } from '../testing/purse-game.ts';
import { allRows, purseTable, put, ROLL } from '../testing/purse-table.ts';

const asOld = ({ pouch, ...rest }) => ({ ...rest, coins: pouch.coins });
const asNew = ({ coins, ...rest }) => ({ ...rest, pouch: { coins } });

/** The next release of purse, which keeps its coins elsewhere and throws on a state of the first. */
const nextPurse = {
  ...purseGame,
  stateVersion: 2,
  convert: (state, fromVersion) => (fromVersion === 1 ? asNew(state) : null),
  view: (state, seat) => purseGame.view(asOld(state), seat),
  botSeat: (state) => purseGame.botSeat(asOld(state)),
  apply(state, seat, command) {
    const outcome = purseGame.apply(asOld(state), seat, command);
    return { ...outcome, state: asNew(outcome.state) };
  },
};

const keysIn = ({ log }) => log.flatMap(({ events }) => events.map(({ key }) => key));

/** It has a secret, a roll that was taken back, and so a step that could be redone. */
async function olderGame() {
  const host = await purseTable();
  for (const command of [put(7), { type: 'hide', secret: 'under the bed' }, ROLL]) await host.play(command);
  await host.undo();
  return host;
}

describe('a game of an older state version', () => {
  test('is converted once, after a backup, and keeps its log and its secrets', async () => {
    const host = await olderGame();
    await host.restart(nextPurse);
    const table = await host.restart(nextPurse);
    expect(table).toMatchObject({ view: { coins: { gold: 7 } }, canUndo: false, canRedo: false });
    expect(keysIn(table)).toEqual(['start', 'put', 'log.host.rollUndone', 'log.host.converted']);
    expect((await host.sit('keeper')).view.secret).toBe('under the bed');
    expect(keysIn(host.table)).toContain('secret');

    const backups = new BackupFolder(host.path).list();
    expect(backups).toMatchObject([{ before: 'purse-2' }]);
    const saved = inspect(backups[0].path, (copy) => copy.prepare('SELECT * FROM saves').all());
    expect(saved).toMatchObject([{ state_version: 1, position: 2 }]);
  });

  test('plays on, and undo stops at the conversion', async () => {
    const host = await olderGame();
    await host.restart(nextPurse);
    await host.play(put(8));
    const { revision, view, canUndo } = await host.undo();
    expect([view.coins, canUndo]).toEqual([{ gold: 7 }, false]);
    expect(await host.refusalOf('table.undo', { revision, consented: true })).toEqual({
      key: 'host.nothingToUndo',
    });
    expect((await host.redo()).view.coins).toEqual({ gold: 8 });
  });

  test.each([
    ['declines', () => null, 'host.olderSave'],
    ['throws', () => expect.unreachable(), 'host.fault'],
    ['gives a state that cannot be shown', (state) => state, 'host.fault'],
  ])('is left as it was if its converter %s', async (_name, convert, key) => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => logged.mockRestore());
    const host = await olderGame();
    const [id, before] = [host.table.saveId, allRows(host)];
    expect(await host.restart({ ...nextPurse, convert })).toBeNull();
    expect(await host.refusalOf('saves.open', { id })).toEqual({ key });
    expect(allRows(host)).toEqual(before);
  });

  test('is converted as it is imported, travels on, and pays its campaign', async () => {
    const home = laptop();
    const group = await Group.found(home);
    await group.setOut();
    for (const command of randomCommands(home, 1, 5)) await home.play(command);
    const [file, log] = [await exported(home, 'campaign', group.id), keysIn(home.table)];

    const { stateVersion, convert } = dungeonGame;
    onTestFinished(() => void Object.assign(dungeonGame, { stateVersion, convert }));
    Object.assign(dungeonGame, { stateVersion: stateVersion + 1, convert: () => null });
    const away = laptop();
    expect(await offer(away, file)).toMatchObject({
      problems: [{ message: expect.stringContaining('older format') }],
    });
    dungeonGame.convert = (state) => ({ ...state, round: 40 });
    await imported(away, file);

    const third = laptop();
    await imported(third, await exported(away, 'campaign', group.id));
    const table = await third.open(home.table.saveId);
    expect([stateOn(third).round, table.canUndo, keysIn(table)]).toEqual([
      40,
      false,
      [...log, 'log.host.converted'],
    ]);
    const there = await Group.open(third, group.id);
    await there.end('heroes');
    await there.confirm();
    expect(there.view.campaign.reports).toHaveLength(1);
  });
});
