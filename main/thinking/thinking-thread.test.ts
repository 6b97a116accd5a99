import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BotTable } from '../../shared/dungeon/bots/testing/bot-table.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { ThinkingThread } from './thinking-thread.ts';

const hardsTurn = () =>
  new BotTable(
    { monsters: [3, 4, 5].map((x) => ({ kind: 'beastman', at: [x, 2] })) },
    'hard',
    [],
  ).toOverlord();

test('Hard plays on its thread what it would play on the host’s, even if the thread ends in mid-turn', async () => {
  const thread = new ThinkingThread(200);
  const table = hardsTurn();
  let steps = 0;
  for (; dungeonGame.thinksLong(table.state); steps++) {
    if (steps === 3) await sleep(300);
    const command = await thread.commandFor('dungeon', table.state, 'overlord', 1);
    expect(command).toEqual(table.next);
    table.do(command, 'overlord');
  }
  expect(steps).toBeGreaterThan(4);

  const thought = thread.commandFor('dungeon', hardsTurn().state, 'overlord', 1);
  thread.close();
  await expect(thought).rejects.toThrow(/abort/);
});
