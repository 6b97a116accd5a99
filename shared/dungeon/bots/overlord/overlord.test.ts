import { describe, expect, test } from 'vitest';
import { distance } from '../../../grid/cell.ts';
import { dungeonGame } from '../../game.ts';
import { hall } from '../../testing/table.ts';
import { BotTable, goal } from '../testing/bot-table.ts';

const gapOf = (table, heroId) => distance(table.monster().place.cell, table.hero(heroId).place.cell);
const targets = (table) => table.ofType('attack').map(({ target }) => target);

describe('choosing a target', () => {
  function pair(strength) {
    const party = { hawthorne: { at: [2, 2] }, kirga: { at: [2, 5] } };
    const monsters = [4, 5].map((x) => ({ kind: 'beastman', at: [x, 2] }));
    const table = new BotTable({ party, monsters }, strength);
    table.hero('kirga').life = 11;
    table.hero('hawthorne').life = 16;
    return table.overlordTurn();
  }

  test.each(['normal', 'hard'])(
    'the %s overlord gangs up on the wounded hero, though further',
    (strength) => {
      const table = pair(strength);
      expect(targets(table)).toEqual([table.cell(2, 5), table.cell(2, 5)]);
    },
  );

  test('the easy overlord goes for the nearest', () => {
    const table = pair('easy');
    expect(targets(table)).toEqual([table.cell(2, 2), table.cell(2, 2)]);
  });

  test.each([
    ['the quest needs', [goal('escort', { escort: 'scribe', tile: 'b' })], [2, 4]],
    ['the quest does not need', undefined, [2, 2]],
  ])('an escort that %s', (_, objectives, [x, y]) => {
    const table = new BotTable({
      floor: [...hall(8, 6), 'bbbbbbbb'],
      party: { kirga: { at: [2, 2] }, mordrog: { at: [0, 0] } },
      escorts: [
        {
          id: 'scribe',
          name: { en: 'Scribe' },
          icon: 'quill',
          at: [2, 4],
          life: 16,
          armour: 1,
          speed: 3,
          captive: false,
        },
      ],
      monsters: [{ kind: 'beastman', at: [5, 3] }],
      ...(objectives && { objectives }),
    });
    table.state.escorts[0].done = true;
    expect(targets(table.overlordTurn())).toEqual([table.cell(x, y)]);
  });
});

describe('after attacking', () => {
  const skirmish = (kind, strength) =>
    new BotTable(
      {
        party: { mordrog: { at: [0, 3], items: ['axe'] }, trenloe: { at: [0, 4], items: ['axe'] } },
        monsters: [{ kind, at: [1, 3] }],
      },
      strength,
    ).overlordTurn();

  test('a shooter keeps back, except for the easy overlord', () => {
    expect(gapOf(skirmish('skeleton', 'easy'), 'mordrog')).toBe(1);
    expect(gapOf(skirmish('skeleton', 'normal'), 'mordrog')).toBeGreaterThan(2);
  });

  test('the hard overlord’s shooter fires from where it can get clean away', () => {
    const table = skirmish('skeleton', 'hard');
    expect(table.ofType('attack')).toHaveLength(1);
    // Speed 3, a step bought with fatigue, and the next space.
    expect(gapOf(table, 'mordrog')).toBeGreaterThan(5);
  });

  test('the hard overlord’s fighters step back too, so that no hero has two attacks on them', () => {
    expect(gapOf(skirmish('beastman', 'hard'), 'mordrog')).toBeGreaterThan(2);
    expect(gapOf(skirmish('beastman', 'normal'), 'mordrog')).toBe(1);
  });
});

describe('area attacks', () => {
  const corridor = (strength, more = []) =>
    new BotTable(
      {
        floor: hall(12, 1),
        party: { kirga: { at: [1, 0] }, mok: { at: [2, 0] } },
        monsters: [{ kind: 'hellHound', at: [4, 0], turned: true }, ...more],
      },
      strength,
    ).overlordTurn();

  test('a hound breathes on two heroes at once, except for the easy overlord', () => {
    expect(corridor('normal').logged('log.attacksArea')).toMatchObject([{ count: 2 }]);
    expect(corridor('easy').logged('log.attacksArea')).toEqual([]);
  });
});

describe('doors', () => {
  const rooms = (monster, strength, door = {}) => {
    const table = new BotTable(
      {
        floor: ['aaaabbbbb', 'aaaabbbbb', 'aaaabbbbb'],
        walls: [
          { from: [4, 0], to: [4, 1] },
          { from: [4, 2], to: [4, 3] },
        ],
        doors: [{ from: [4, 1], to: [4, 2], open: true, ...door }],
        keys: [{ id: 'iron', name: { en: 'Iron' }, colour: '#888888' }],
        party: { kirga: { at: [2, 1], items: ['crossbow'] }, mok: { at: [2, 0], items: ['staff'] } },
        monsters: [monster],
      },
      strength,
    );
    return table;
  };
  const shut = (table) => table.do({ type: 'referee.setDoor', door: table.doorId(), to: 'closed' });

  test('a monster opens the door between it and the heroes', () => {
    const table = shut(rooms({ kind: 'beastman', at: [4, 1] }, 'normal')).overlordTurn();
    expect(table.sent.map(({ type }) => type).slice(0, 2)).toEqual(['door', 'attack']);
  });

  test.each(['normal', 'hard'])('a long monster that lies along a door opens it, at %s', (strength) => {
    const table = new BotTable(
      {
        floor: new Array(2).fill('aaaaaaaabbbbb'),
        doors: [{ from: [8, 0], to: [8, 2], open: true }],
        party: { kirga: { at: [0, 1] }, mok: { at: [0, 0] } },
        monsters: [{ kind: 'bloodApe', at: [9, 0], turned: true }],
      },
      strength,
    );
    expect(shut(table).overlordTurn().state.doors[0].open).toBe(true);
  });

  test('a plain monster leaves a rune door alone', () => {
    const table = shut(rooms({ kind: 'beastman', at: [5, 1] }, 'hard', { key: 'iron' })).overlordTurn();
    expect(table.state.doors[0].open).toBe(false);
    expect(table.state.round).toBe(2);
  });

  test('the hard overlord shoots through a door, then shuts it', () => {
    const table = rooms({ kind: 'skeleton', at: [4, 1] }, 'hard').overlordTurn();
    expect(table.ofType('attack')).toHaveLength(1);
    expect(table.state.doors[0].open).toBe(false);
  });
});

describe('the final boss', () => {
  function lair(strength) {
    const table = new BotTable(
      {
        party: { mordrog: { at: [0, 0], items: ['axe'] }, kirga: { at: [0, 7] } },
        bosses: { king: { name: { en: 'King' }, final: true, extraLife: 40 } },
        monsters: [{ kind: 'beastman', at: [1, 0], boss: 'king' }],
      },
      strength,
    );
    table.state.threat = 4;
    return table;
  }

  test.each([
    ['easy', 0],
    ['normal', 1],
    ['hard', 1],
  ])('V2.5 the %s overlord buys Aim %i time', (strength, times) => {
    expect(lair(strength).overlordTurn().logged('log.bossAims')).toHaveLength(times);
  });

  test.each([
    ['normal', 4],
    ['hard', 0],
  ])('V2.6 attacked, the %s overlord is left with %i threat', (strength, threat) => {
    const table = lair(strength).play('mordrog', 'battle').attack('m#1');
    expect(table.do(table.next, 'overlord').state.threat).toBe(threat);
  });
});

test('a hero who is knocked back is thrown into lava', () => {
  const table = new BotTable({
    terrain: ['', '', '', '', '^'],
    options: { physicalDice: true },
    party: { kirga: { at: [1, 1] }, mok: { at: [11, 7] } },
    monsters: [{ kind: 'ogre', at: [2, 1] }],
  });
  table.byHand(() => table.suffer('kirga', '1/3 1/2 1/1'));
  expect(table.topic).toBe('knockback');
  expect(table.do(table.next, 'overlord').pointOf('kirga')).toEqual([0, 4]);
});

test('lent one monster, it plays that one and hands the turn back', () => {
  const table = new BotTable({ monsters: [3, 4].map((x) => ({ kind: 'beastman', at: [x, 0] })) }, null, []);
  table.toOverlord().play('m#1').do({ type: 'lend', what: 'monster', strength: 'hard' }).rounds(1);
  expect(table.ofType('attack').map(({ by }) => by)).toEqual(['m#1']);
  expect([table.state.phase, table.monster(2).done]).toEqual(['overlord', false]);
});

test('the random overlord picks among its legal moves by the seed alone', () => {
  const table = new BotTable({ monsters: [{ kind: 'beastman', at: [3, 0] }] }, 'random').toOverlord();
  const view = table.view('overlord');
  const draw = () => Array.from({ length: 30 }, (_, seed) => dungeonGame.botCommand(view, seed));
  expect(draw()).toEqual(draw());
  expect(new Set(draw().map(({ type }) => type))).toEqual(new Set(['attack', 'move', 'endTurn']));
  for (const command of draw()) expect(table.refusal(command, 'overlord')).toBeNull();
});
