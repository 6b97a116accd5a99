import { expect, test } from 'vitest';
import { dungeonGame } from '../../../../shared/dungeon/game.ts';
import { randomRuling, toolCommand } from '../../../../shared/dungeon/live/testing/rulings.ts';
import type { DungeonState } from '../../../../shared/dungeon/model/state.ts';
import { randomSource } from '../../../../shared/dungeon/testing/shipped.ts';
import { decodePicture, newCanvas } from '../../../pictures/canvas.ts';
import { PictureFiles } from '../../../store/picture-files.ts';
import { scratchPath } from '../../../testing/scratch.ts';
import type { TestHost } from '../../../testing/test-host.ts';
import { exported, imported } from '../campaign/testing/files.ts';
import { laptop } from '../campaign/testing/laptop.ts';

const stateOf = (host: TestHost): DungeonState => JSON.parse(host.savedState);

async function behindCurtain(path?: string): Promise<TestHost> {
  const host = laptop(path);
  await host.create();
  await host.sit('overlord');
  return host;
}

test('any mix of the referee’s changes, undos, redos and restarts restores states exactly, on another laptop too', async () => {
  const random = randomSource(3);
  const host = await behindCurtain(scratchPath());
  await host.play(toolCommand(stateOf(host), 'monster', { monster: 'skeleton' }, [2, 0]));
  const states = [host.savedState];
  const played = new Set<string>();
  let position = 0;
  for (let move = 0; move < 50; move++) {
    const chance = random();
    if (chance < 0.05) {
      await host.restart();
      await host.sit('overlord');
    } else if (chance < 0.2 && position > 0) {
      await host.undo();
      position--;
    } else if (chance < 0.5 && position < states.length - 1) {
      await host.redo();
      position++;
    } else {
      const ruling = randomRuling(stateOf(host), random, 0.4);
      if (!dungeonGame.apply(stateOf(host), 'overlord', ruling).ok) continue;
      await host.play(ruling);
      played.add(ruling.type);
      states.splice(++position, Number.POSITIVE_INFINITY, host.savedState);
    }
    expect(host.savedState).toBe(states[position]);
    expect(host.table.view).toEqual(dungeonGame.view(stateOf(host), 'overlord'));
  }
  expect(played.size, 'each of the five commands').toBe(5);

  const other = laptop();
  await other.open(await imported(other, await exported(host, 'game', host.table.saveId)));
  expect(other.savedState).toBe(states[position]);
  while (position-- > 0) await other.undo();
  expect(other.savedState).toBe(states[0]);
});

test('a picture that was shown is kept, travels with its game, and is withdrawn by an undo', async () => {
  const host = await behindCurtain();
  const bytes = new Uint8Array(await (await newCanvas(2000, 1000)).encode('png'));
  const id = (await host.ask('pictures.add', { bytes })).picture?.hash ?? '';
  await host.play({ type: 'referee.show', title: { en: 'The idol' }, picture: id });
  new PictureFiles(host.store.database).deleteUnnamed([id]);

  const other = laptop();
  await other.open(await imported(other, await exported(host, 'game', host.table.saveId)));
  const { width, height } = await decodePicture((await other.ask('table.picture', { id })).bytes);
  expect([width, height]).toEqual([1600, 800]);
  await other.undo();
  expect(await other.refusalOf('table.picture', { id })).toEqual({ key: 'host.noSuchPicture' });
});

test('the dungeon is read only behind the curtain, and with its new room it makes a draft of its own', async () => {
  const host = await behindCurtain();
  const tiles = Object.keys(stateOf(host).setup.scenario.tiles).length;
  await host.play(toolCommand(stateOf(host), 'room', {}, [-20, -20], [-17, -17]));
  const { whole } = await host.ask('live.dungeon', {});
  const { id } = await host.ask('editor.create', { scenario: whole });
  expect(id).not.toBe('tutorial');
  expect(await host.ask('editor.get', { id })).toEqual({ scenario: { ...whole, id } });
  expect(Object.keys(whole.tiles)).toHaveLength(tiles + 1);

  await host.sit('table');
  expect(await host.ask('live.dungeon', {})).toBeNull();
  await host.create();
  expect(Object.keys(stateOf(host).setup.scenario.tiles)).toHaveLength(tiles);
});
