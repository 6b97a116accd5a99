import { describe, expect, test } from 'vitest';
import { distance } from '../../../grid/cell.ts';
import { dungeonGame } from '../../game.ts';
import { heroSeatName } from '../../rules/seats.ts';
import { give } from '../../testing/gear.ts';
import { menagerie } from '../../testing/menagerie.ts';
import { hall, TestTable } from '../../testing/table.ts';
import { BotTable, goal } from '../testing/bot-table.ts';
import { hintFor } from './hint.ts';

const GIANT = { king: { name: { en: 'King' }, extraLife: 60 } };
const king = (at) => ({ kind: 'beastman', at, boss: 'king' });

/** Hawthorne is a bot, and Kirga a person. */
function pair(monsters, { own = {}, friend = {}, ...sketch } = {}) {
  const party = { hawthorne: { at: [0, 0], items: ['axe'], ...own }, kirga: { at: [0, 7], ...friend } };
  return new BotTable({ floor: hall(20, 8), party, monsters, bosses: GIANT, ...sketch }, 'normal', [
    'hawthorne',
  ]);
}
const turnOf = (table) => table.play('hawthorne').until(() => table.hero('hawthorne').done);
const apart = (table, a, b) => distance(table.hero(a).place.cell, table.hero(b).place.cell);
const tell = (table, instruction, seat = 'table') =>
  table.do({ type: 'instruct', figureId: 'hawthorne', instruction }, seat);
const owns = (table, id, item) => table.hero(id).items.some((held) => held.id === item);

describe('a companion', () => {
  test.each([
    [2, true],
    [16, false],
  ])('at %i life, with no potion, falls back out of reach: %s', (life, fallsBack) => {
    const table = pair([king([9, 0])], { own: { at: [8, 0] } });
    Object.assign(table.hero('hawthorne'), { life, fatigue: 2 });
    expect(apart(turnOf(table), 'hawthorne', 'm#1') > 5).toBe(fallsBack);
  });

  test('strikes the monster that could reach a frail friend, of two that are alike', () => {
    const monsters = [4, 6].map((x) => ({ kind: 'beastman', at: [x, 0] }));
    for (const [friendAt, targetAt] of [
      [0, 4],
      [10, 6],
    ]) {
      const table = pair(monsters, { own: { at: [5, 0] }, friend: { at: [friendAt, 0] } });
      table.hero('kirga').life = 2;
      expect(table.play('hawthorne').next).toMatchObject({ target: table.cell(targetAt, 0) });
    }
  });

  test('hands a healing potion to a hurt friend who has none, and keeps it otherwise', () => {
    const given = (life) => {
      const table = pair([], { own: { items: ['axe', 'healingPotion'] }, friend: { at: [3, 0] } });
      table.hero('kirga').life = life;
      return turnOf(table).ofType('give').length;
    };
    expect([given(3), given(12)]).toEqual([1, 0]);
  });

  test('hands over a weapon that it does not use, to a friend who is the better for it', () => {
    const party = { hawthorne: { at: [0, 0], items: ['axe'] }, kirga: { at: [2, 0] } };
    const table = new BotTable({ party });
    give(table.hero('hawthorne'), ['crossbow']);
    table.rounds(2);
    expect([owns(table, 'kirga', 'crossbow'), table.ofType('give').length]).toEqual([true, 1]);
  });

  test('B2.5 told to hold, a shooter aims at a monster that is still far off', () => {
    const table = pair([{ kind: 'beastman', at: [13, 0] }], { own: { items: ['crossbow'] } });
    table.hero('hawthorne').traits = { melee: [], ranged: ['black'], magic: [] };
    turnOf(tell(table, { kind: 'hold' }));
    expect([table.hero('hawthorne').order?.kind, table.pointOf('hawthorne')]).toEqual(['aim', [0, 0]]);
  });

  test('V4.1 revives a friend who fell on blades', () => {
    const table = pair([], {
      own: { items: ['axe', 'healingPotion'] },
      friend: { at: [6, 3] },
      traps: [{ kind: 'blades', at: [5, 2], to: [7, 4] }],
    });
    table.state.traps = table.state.traps.map((trap) => ({ ...trap, detected: true }));
    table.hero('kirga').life = 0;
    table.until(() => table.hero('kirga').life > 0, 6);
    expect(table.logged('log.revives')).toHaveLength(1);
  });

  test('V6.11 once swallowed, strikes from inside and declares nothing', () => {
    const table = pair([{ kind: 'iceWyrm', at: [3, 0] }]);
    Object.assign(table.hero('hawthorne'), { inside: 'm#1', place: table.monster().place });
    expect(
      turnOf(table)
        .ofType('attack')
        .map(({ declare }) => declare),
    ).toEqual([undefined]);
  });

  test('B4.5 with crampons, crosses ice without trying to jump it', () => {
    const table = pair([king([6, 0])], {
      floor: hall(9, 1),
      terrain: ['..*.*'],
      own: { at: [1, 0], items: ['axe', 'crampons'] },
      friend: { at: [0, 0] },
    });
    expect(turnOf(table).trodden('hawthorne')).toContain(table.cell(2, 0));
  });

  test('goes for the boss that ends the quest, and leaves the gold', () => {
    const party = { hawthorne: { at: [6, 0], items: ['axe'] }, kirga: { at: [6, 1], items: ['bow'] } };
    const table = new BotTable({
      floor: hall(30, 4),
      party,
      bosses: GIANT,
      monsters: [king([28, 0])],
      treasure: [{ kind: 'gold', at: [0, 0] }],
      objectives: [goal('slay', { boss: 'king' })],
    }).heroesTurn();
    expect(Math.min(table.pointOf('hawthorne')[0], table.pointOf('kirga')[0])).toBeGreaterThan(6);
  });
});

describe('told to', () => {
  test('follow, it leaves a fight that it would have sought', () => {
    const fight = () => pair([king([6, 0])], { friend: { at: [0, 7] } });
    expect(turnOf(fight()).ofType('attack')).toHaveLength(1);
    const table = turnOf(tell(fight(), { kind: 'follow', figureId: 'kirga' }));
    expect(apart(table, 'hawthorne', 'kirga')).toBeLessThanOrEqual(2);
  });

  test('hold, it strikes what is in reach and takes no step', () => {
    const table = turnOf(tell(pair([king([1, 0]), { kind: 'beastman', at: [3, 0] }]), { kind: 'hold' }));
    expect([table.ofType('attack').length, table.trodden('hawthorne')]).toEqual([2, []]);
  });

  test('attack one monster, it passes an easier one by, until its target is gone', () => {
    const table = pair([{ kind: 'beastman', at: [1, 0] }, king([4, 3])]);
    const { id } = table.state.monsters.find(({ boss }) => boss);
    tell(table, { kind: 'attack', figureId: id }, heroSeatName(['kirga'])).play('hawthorne');
    expect(table.next).toMatchObject({ type: 'attack', target: table.cell(4, 3) });
    table.do({ type: 'referee.removeFigure', figureId: id });
    expect(table.view().sheets[0].instruction).toBeNull();
  });

  test('is refused for a person’s hero, for a friend as a target, and from the overlord', () => {
    const table = pair([]);
    const hold = { type: 'instruct', figureId: 'hawthorne', instruction: { kind: 'hold' } };
    expect([
      table.refusal({ ...hold, figureId: 'kirga' }),
      table.refusal({ ...hold, instruction: { kind: 'attack', figureId: 'kirga' } }),
      table.refusal(hold, 'overlord'),
    ]).toEqual(['refuse.noFigure', 'refuse.noFigure', 'refuse.notYourSeat']);
  });
});

describe('a lone survivor with no potion, late in the game', () => {
  const lastStand = (bots) => {
    const party = { hawthorne: { at: [0, 0], items: ['axe'] }, kirga: { at: [0, 7] } };
    const table = new BotTable({ party, monsters: [king([6, 0])], bosses: GIANT }, 'normal', bots);
    table.hero('kirga').life = 0;
    table.state.round = 80;
    return table;
  };

  test('gives up', () => expect(lastStand(['hawthorne', 'kirga']).next).toEqual({ type: 'retreat' }));
  test('gives up in a turn that has started by itself', () => {
    expect(lastStand(['hawthorne', 'kirga']).play('hawthorne').next).toEqual({ type: 'retreat' });
  });
  test('leaves that choice to a person', () => expect(lastStand(['hawthorne']).next.type).toBe('activate'));
});

describe('a hint', () => {
  const asSent = (state) => JSON.parse(JSON.stringify(dungeonGame.view(state, 'heroes')));

  test('names the attack and the reason', () => {
    const party = { hawthorne: { at: [0, 0], items: ['axe'] }, kirga: { at: [0, 7] } };
    const table = new TestTable({ party, monsters: [{ kind: 'beastman', at: [1, 0] }] }).play('hawthorne');
    table.monster().life = 1;
    expect(hintFor(asSent(table.state))).toMatchObject({
      reason: 'finishOff',
      offer: { figureId: 'm#1', command: { type: 'attack', declare: 'battle' } },
    });
  });

  test.each([0, 1])(
    'is there at each step of a person’s turn, and can be played as it is, seed %i',
    (seed) => {
      let state = { ...menagerie(seed), bots: { overlord: 'easy', heroes: [], peeking: false } };
      let hints = 0;
      for (let step = 0; hints < 12 && !state.result && step < 200; step++) {
        const seat = dungeonGame.botSeat(state) ?? 'heroes';
        const isAsked = seat === 'heroes' && !state.question;
        hints += Number(isAsked);
        const command = isAsked
          ? hintFor(asSent(state)).offer.command
          : dungeonGame.botCommand(dungeonGame.glance(state, seat), step);
        const outcome = dungeonGame.apply(state, seat, command);
        expect(outcome.refusal).toBeUndefined();
        state = outcome.state;
      }
      expect(hints).toBeGreaterThan(3);
    },
  );
});
