import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { toolCommand } from '../../shared/dungeon/live/testing/rulings.ts';
import { type Command, commandSchema } from '../../shared/dungeon/model/commands.ts';
import { DEFAULT_OPTIONS, type NewGame } from '../../shared/dungeon/model/setup.ts';
import { sheetOf } from '../../shared/dungeon/rules/referee/monster.ts';
import { cellAt } from '../../shared/grid/cell.ts';
import { fixedSeeds } from '../session/seeds.ts';
import { playOffer, randomCommands, stateOn, viewOn } from '../testing/dungeon-play.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost, TUTORIAL_GAME } from '../testing/test-host.ts';

const PHYSICAL_DICE = { options: { ...DEFAULT_OPTIONS, physicalDice: true, askShields: true } };

function dungeonHost(seed = 1, game = dungeonGame): TestHost {
  return closedAfterTest(new TestHost(scratchPath(), game, { seeds: fixedSeeds(seed) }));
}

async function tutorial(seed = 1, choices: Partial<NewGame> = {}): Promise<TestHost> {
  const host = dungeonHost(seed);
  await host.create({ ...TUTORIAL_GAME, ...choices });
  return host;
}

test.each([
  ['the program’s dice', 1, {}],
  ['physical dice', 2, PHYSICAL_DICE],
])('a game reloaded after every step ends like an unbroken one, with %s', async (_dice, seed, choices) => {
  const [unbroken, reloaded] = [await tutorial(seed, choices), await tutorial(seed, choices)];
  let reloadsInMidAttack = 0;
  for (const command of randomCommands(unbroken, seed, 3000)) {
    const { view, events, log, revision } = await unbroken.play(command);
    expect((await reloaded.play(command)).events).toEqual(events);
    const resumed = await reloaded.restart();
    expect([resumed?.view, resumed?.log, resumed?.revision]).toEqual([view, log, revision]);
    if (viewOn(reloaded).question && stateOn(reloaded).attack) reloadsInMidAttack++;
  }
  expect(viewOn(reloaded).result).not.toBeNull();
  expect(reloaded.savedState).toBe(unbroken.savedState);
  expect(reloadsInMidAttack).toBeGreaterThan(0);
});

test('undo restores place, movement, fog and dice, and past a reveal or a roll needs consent', async () => {
  const undone = { reveals: 0, rolls: 0, moves: 0 };
  const diceOf = (state: string): string => JSON.parse(state).random.join();
  for (const seed of [1, 2]) {
    const host = await tutorial(seed);
    for (const command of randomCommands(host, seed, 70)) {
      const before = { state: host.savedState, view: viewOn(host) };
      const { revision } = await host.play(command);
      const after = { state: host.savedState, view: viewOn(host) };

      const liftedFog = after.view.map.tiles.length > before.view.map.tiles.length;
      const rolled = diceOf(after.state) !== diceOf(before.state);
      if (liftedFog || rolled) {
        expect(await host.ask('table.undo', { revision, consented: false })).toHaveProperty('consent');
      }
      if (liftedFog) undone.reveals++;
      if (rolled) undone.rolls++;
      if (command.type === 'move') undone.moves++;

      expect((await host.undo()).view).toEqual(before.view);
      expect(host.savedState).toBe(before.state);
      expect((await host.redo()).view).toEqual(after.view);
      expect(host.savedState).toBe(after.state);
    }
  }
  expect(Object.values(undone)).not.toContain(0);
});

test('undo across an empty deck and a reshuffle runs no trigger, and every card returns', async () => {
  const scenario = JSON.parse(readFileSync('maps/tutorial.scenario.json', 'utf8'));
  const [startX, startY] = scenario.start[0];
  scenario.id = 'chest';
  scenario.treasure.push({ kind: 'chest', at: [startX + 1, startY] });
  scenario.triggers = JSON.parse(
    '[{ "when": "chestOpened", "repeat": true, "then": [{ "kind": "count", "counter": "chests" }] }]',
  );
  // One card is left to draw, so the second hero's draw needs the discards.
  const start: typeof dungeonGame.start = (setup, seed) => {
    const outcome = dungeonGame.start(setup, seed);
    if (outcome.ok) outcome.state.discards = outcome.state.deck.splice(1);
    return outcome;
  };
  const apply = vi.fn(dungeonGame.apply);
  const host = dungeonHost(1, { ...dungeonGame, start, apply });
  await host.ask('library.open', {
    name: 'chest',
    bytes: new TextEncoder().encode(JSON.stringify(scenario)),
  });
  await host.create({ ...TUTORIAL_GAME, scenarioId: 'chest' });
  const cardsAndTriggers = (): object => {
    const { deck, discards, heroes, counters } = stateOn(host);
    return { deck, discards, owned: heroes.map(({ items }) => items), counters };
  };

  await playOffer(host, ({ type }) => type === 'activate');
  const before = { position: host.position, cards: cardsAndTriggers() };
  await playOffer(host, ({ type }) => type === 'chest');
  while (viewOn(host).question) await playOffer(host, ({ type }) => type === 'choose');
  const after = cardsAndTriggers();
  expect(JSON.stringify(host.table.log)).toContain('log.reshuffle');
  expect(after).toMatchObject({ discards: [], counters: [{ name: 'chests', value: 1 }] });

  apply.mockClear();
  while (host.position > before.position) await host.undo();
  expect(cardsAndTriggers()).toEqual(before.cards);
  expect(JSON.stringify(host.table.log)).not.toContain('log.reshuffle');
  while (host.table.canRedo) await host.redo();
  expect(cardsAndTriggers()).toEqual(after);
  expect(apply).not.toHaveBeenCalled();
});

describe('every way to change a game adds exactly one history entry', () => {
  async function expectOneEntry(host: TestHost, command: Command): Promise<void> {
    const before = { position: host.position, state: host.savedState };
    await host.play(command);
    expect(host.position, command.type).toBe(before.position + 1);
    await host.undo();
    expect(host.savedState, command.type).toBe(before.state);
    await host.redo();
  }

  test('offers and answers, and shortcuts that declare, walk and act in one click', async () => {
    const host = await tutorial(3, PHYSICAL_DICE);
    const played: Command[] = [];
    for (const command of randomCommands(host, 3, 100)) {
      await expectOneEntry(host, command);
      played.push(command);
    }
    const isShortcut = (command: Command): boolean =>
      command.type !== 'move' && 'path' in command && Boolean(command.declare && command.path?.length);
    expect(played.some(isShortcut)).toBe(true);
    expect(played.map(({ type }) => type)).toEqual(expect.arrayContaining(['attack', 'faces', 'endTurn']));
  });

  test('the settings and every referee tool', async () => {
    const host = await tutorial(1, PHYSICAL_DICE);
    await host.sit('overlord');
    const { map, figures, catalogue } = viewOn(host);
    const figureId = figures[0]?.id ?? '';
    const unexplored = map.tiles.find(({ hidden }) => hidden)?.id ?? 0;
    await host.play({ type: 'referee.addMonster', kind: 'skeleton', master: false, at: cellAt(2, 1) });
    const state = stateOn(host);
    const [skeleton] = state.monsters;
    const commands: Command[] = [
      toolCommand(state, 'room', {}, [-20, -20], [-17, -17]),
      { type: 'referee.setMonster', figureId: skeleton.id, sheet: { ...sheetOf(state, skeleton), life: 5 } },
      { type: 'referee.removeFigure', figureId: skeleton.id },
      { type: 'referee.setPin', at: cellAt(1, 0), label: 'Here', shown: true },
      { type: 'referee.show', title: { en: 'A note' }, text: { en: 'Beware.' } },
      { type: 'referee.roll', dice: ['red'], numbered: [6], secret: false },
      { type: 'setOptions', options: DEFAULT_OPTIONS },
      { type: 'referee.moveFigure', figureId, to: { cell: cellAt(1, 0) } },
      { type: 'referee.addMonster', kind: 'skeleton', master: true, at: cellAt(2, 0) },
      { type: 'referee.addHero', hero: catalogue?.heroes.at(-1)?.id ?? '', at: cellAt(1, 1) },
      { type: 'referee.setStat', figureId, stat: 'coins', value: 5 },
      { type: 'referee.setToken', figureId, token: 'poison', value: 1 },
      { type: 'referee.setThreat', value: 3 },
      { type: 'referee.giveItem', figureId, item: 'dagger' },
      { type: 'referee.setDoor', door: map.doors[0]?.id ?? 0, to: 'locked' },
      { type: 'referee.setTrap', at: cellAt(2, 1), kind: 'spikedPit', detected: true },
      { type: 'referee.setTile', at: unexplored, revealed: true },
      { type: 'referee.endTurn' },
      { type: 'referee.removeFigure', figureId },
      { type: 'referee.endGame', winner: 'heroes' },
    ];
    for (const command of commands) await expectOneEntry(host, command);

    const waiting = await tutorial(1, PHYSICAL_DICE);
    for (const command of randomCommands(waiting, 1, 300)) {
      await waiting.play(command);
      if (viewOn(waiting).question) break;
    }
    const cancel: Command = { type: 'referee.cancelPending' };
    await expectOneEntry(waiting, cancel);

    const tools = commandSchema.options
      .map(({ shape }) => shape.type.value)
      .filter((type) => /^referee/.test(type));
    expect([...commands, cancel].map(({ type }) => type)).toEqual(expect.arrayContaining(tools));
  });

  test('no other request changes the game behind the history’s back', async () => {
    const host = await tutorial();
    await playOffer(host, ({ type }) => type === 'activate');
    const before = { position: host.position, state: host.savedState };
    await host.ask('settings.set', { language: 'fr' });
    await host.sit('overlord');
    await host.ask('table.log', { before: 9 });
    await host.ask('table.close', {});
    await host.open(host.table.saveId);
    await host.ask('app.start', {});
    expect({ position: host.position, state: host.savedState }).toEqual(before);
  });
});
