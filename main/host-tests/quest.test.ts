import { expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { NO_BOTS } from '../../shared/dungeon/model/setup.ts';
import { everyTrigger, questCommand } from '../../shared/dungeon/testing/every-trigger.ts';
import { stateOn, viewOn } from '../testing/dungeon-play.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost } from '../testing/test-host.ts';

test('each step in which a trigger acts is undone, redone and reloaded exactly', {
  timeout: 120_000,
}, async () => {
  const host = closedAfterTest(new TestHost(scratchPath(), dungeonGame));
  await host.ask('editor.play', { scenario: everyTrigger, heroes: 3, level: 1, bots: NO_BOTS });
  await host.restart();
  const questOf = ({ trace, objects, question }) =>
    JSON.stringify([trace, objects, question?.topic === 'quest']);
  for (let step = 0; !viewOn(host).result; step++) {
    const [before, shown] = [stateOn(host), viewOn(host)];
    expect(before.round).toBeLessThan(40);
    const { view } = await host.play(questCommand(before, step));
    const after = stateOn(host);
    if (questOf(before) === questOf(after) || after.result) continue;
    expect([(await host.undo()).view, stateOn(host)]).toEqual([shown, before]);
    await host.redo();
    expect([(await host.restart()).view, stateOn(host)]).toEqual([view, after]);
  }
  expect(viewOn(host).trace.filter(({ fired }) => fired === 0)).toEqual([]);
});
