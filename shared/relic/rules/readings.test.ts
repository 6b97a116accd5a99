import { describe, expect, test } from 'vitest';
import { botSetup } from '../bots/setup.ts';
import { relicGame } from '../game.ts';
import { JORY, KING, PRINCE, Table } from '../testing/table.ts';

const tableBy = (reading) => new Table({ options: { reading } });

test('R11.1 a new game follows the aid, unless the published reading is asked for', () => {
  const setup = botSetup(2, 0);
  const readingOf = (options) => relicGame.start({ ...setup, options }, 1).state.options.reading;
  expect(readingOf(setup.options)).toBe('aid');
  expect(readingOf({ ...setup.options, reading: 'published' })).toBe('published');
});

describe.each([
  ['the aid', 'aid'],
  ['the published rules', 'published'],
  ['a save from before the option', undefined],
])('by %s', (_, reading) => {
  const byAid = reading === 'aid';

  function table() {
    const made = tableBy(reading);
    made.state.options = { ...made.state.options, reading };
    return made;
  }

  test('R11.1 R5.1 Strength 3 and a 1 meet a target of 4', () => {
    const trial = { do: 'test', on: 'strength', target: 4, pass: [], fail: [] };
    const game = table().suffer(PRINCE, [trial]);
    expect(game.view.offers[0].odds).toBeCloseTo(byAid ? 1 : 5 / 6);
    expect(game.pick('roll', 1).state.contest.outcome).toBe(byAid ? 'win' : 'loss');
  });

  test('R11.1 R7.3 after a tie, the other enemies', () => {
    const game = table().lay('halcyon', 'slag-drone', 'wreck-sniper').land(PRINCE, 'halcyon');
    game.pick('fight:strength').pick('roll', 2, 2);
    expect(game.on('halcyon')).toEqual(['slag-drone', 'wreck-sniper']);
    expect(game.asking).toBe(byAid ? 'battle' : 'noMission');
    expect(game.state.contest.on).toBe(byAid ? 'cunning' : 'strength');
  });

  test('R11.1 R10.8 an enemy and an encounter back a nemesis of Strength 4', () => {
    const game = table().set(JORY, { space: 'halcyon' }).lay('halcyon', 'slag-drone', 'field-hospital');
    game.land(KING, 'halcyon').pick(`attack:${JORY}`);
    expect(game.totals[0]).toBe(byAid ? 6 : 5);
  });

  test('R11.1 R10.9 the arsenal after a tie with agents', () => {
    const game = table();
    const imperium = game.state.pack.cards.filter(({ deck }) => deck === 'imperium');
    const agent = imperium.find(({ type, value }) => type === 'agent' && value === 4);
    const arsenal = imperium.find(({ type }) => type === 'asset');
    game.lay('halcyon', agent.id, arsenal.id).land(KING, 'halcyon').pick('roll', 3, 3);
    expect(game.state.contest.outcome).toBe('tie');
    expect(game.held(KING)).toEqual(byAid ? [arsenal.id] : []);
  });

  test('R11.1 R10.11 what is left of 7 infamy', () => {
    const game = table().set(KING, { infamy: 7, life: 1 });
    game.suffer(KING, [{ do: 'lose', what: 'life', n: 1 }]);
    expect(game.at(KING).infamy).toBe(byAid ? 4 : 3);
  });
});
