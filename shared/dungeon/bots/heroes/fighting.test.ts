import { describe, expect, test } from 'vitest';
import { give } from '../../testing/gear.ts';
import { BotTable } from '../testing/bot-table.ts';

const GIANT = { king: { name: { en: 'King' }, extraLife: 60 } };

/** Only Hawthorne is a bot, and it is his turn. */
function skirmish(own, monsters, sketch = {}) {
  const party = { hawthorne: { at: [0, 0], items: ['axe'], ...own }, kirga: { at: [0, 7] } };
  return new BotTable({ party, monsters, bosses: GIANT, ...sketch }, 'normal', ['hawthorne']).play(
    'hawthorne',
  );
}
const turnOf = (table) => table.until(() => table.hero('hawthorne').done);
const king = (at) => ({ kind: 'beastman', at, boss: 'king' });

describe('a hero bot', () => {
  test('battles a monster in reach, and advances on one that is not', () => {
    expect(turnOf(skirmish({}, [king([1, 0])])).ofType('attack')).toMatchObject([{ declare: 'battle' }, {}]);
    expect(turnOf(skirmish({}, [king([6, 0])])).ofType('attack')).toMatchObject([{ declare: 'advance' }]);
  });

  test('finishes the wounded monster first', () => {
    const table = skirmish({}, [
      { kind: 'beastman', at: [1, 0] },
      { kind: 'beastman', at: [1, 1] },
    ]);
    table.monster(2).life = 2;
    expect(table.next).toMatchObject({ type: 'attack', target: table.cell(1, 1) });
  });

  test('sweeps a crowd with a weapon that can', () => {
    const crowd = [
      [1, 0],
      [1, 1],
      [0, 1],
    ].map((at) => ({ kind: 'beastman', at }));
    expect(skirmish({ items: ['scythe'] }, crowd).next).toMatchObject({ area: 'sweep' });
  });

  test('stands guard against a monster that is too far to strike, and strikes as it comes', () => {
    const table = skirmish({ items: ['sword'] }, [{ kind: 'razorwing', at: [8, 0] }]);
    table.hero('kirga').life = 0;
    table.rounds(1);
    expect(table.ofType('order')).toMatchObject([{ order: 'guard' }]);
    expect(table.logged('log.guardStrikes')).toHaveLength(1);
  });

  test('B2.11 buys a die with fatigue when one wound more would kill', () => {
    const table = skirmish({}, [{ kind: 'beastman', at: [1, 0] }], { options: { physicalDice: true } });
    // 7 damage against 2 armour is 5 wounds.
    table.monster().life = 6;
    table.hero('hawthorne').fatigue = 1;
    table.byHand(() => table.play('hawthorne', 'battle').attack('m#1').roll('0/4 0/3 blank blank blank'));
    table.do(table.next, 'heroes');
    expect(table.logged('log.fatigueDie')).toHaveLength(1);
  });
});

describe('potions', () => {
  test.each([
    [4, 1],
    [15, 0],
  ])('V1.4 at %i life, he drinks %i healing potion', (life, count) => {
    const table = skirmish({ items: ['axe', 'healingPotion'] }, []);
    table.hero('hawthorne').life = life;
    expect(turnOf(table).hero('hawthorne').life).toBe(life + 3 * count);
  });

  test('he keeps a power potion for a boss', () => {
    const items = ['axe', 'powerPotion'];
    expect(turnOf(skirmish({ items }, [{ kind: 'beastman', at: [1, 0] }])).ofType('drink')).toEqual([]);
    expect(turnOf(skirmish({ items }, [king([1, 0])])).ofType('drink')).toHaveLength(1);
  });

  test('V4.1 he walks to a fallen friend, and revives him', () => {
    const table = skirmish({ items: ['axe', 'healingPotion'] }, []);
    table.hero('kirga').life = 0;
    expect(table.rounds(3).hero('kirga').life).toBe(3);
  });
});

describe('gear', () => {
  test('he equips the better weapon and the armour in his pack', () => {
    const table = skirmish({ items: ['dagger'] }, []);
    give(table.hero('hawthorne'), ['kilnAxe', 'chainMail']);
    const worn = turnOf(table)
      .hero('hawthorne')
      .items.filter(({ equipped }) => equipped);
    expect(worn.map(({ id }) => id)).toEqual(['kilnAxe', 'chainMail']);
  });

  test.each([
    ['kilnAxe', 'wears it', []],
    ['cinderRune', 'packs it for an unarmed friend', []],
    ['cinderRune', 'cashes it', ['cinderRune']],
  ])('V1.8 drawing %s from a chest, he %s', (id, deed, friends) => {
    const table = skirmish({}, [], { treasure: [{ kind: 'chest', at: [1, 0] }] });
    give(table.hero('kirga'), friends, true);
    table.state.deck = [id];
    const { coins } = table.hero('hawthorne');
    table.until(() => table.state.deck.length === 0 && !table.state.question);
    expect(table.hero('hawthorne').items.some((held) => held.id === id && held.equipped)).toBe(
      deed === 'wears it',
    );
    expect(table.hero('hawthorne').coins).toBe(coins + (deed === 'cashes it' ? 250 : 0));
  });
});

describe('feats', () => {
  test('he keeps Second Blow from a lone beastman, and plays it on a boss', () => {
    const feats = () => ['secondBlow'];
    expect(
      turnOf(skirmish({ feats: feats() }, [{ kind: 'beastman', at: [1, 0] }])).ofType('playFeat'),
    ).toEqual([]);
    expect(turnOf(skirmish({ feats: feats() }, [king([1, 0])])).logged('log.attacks')).toHaveLength(3);
  });

  test('V6.16 he plays Foiled Plans once there is threat to lose', () => {
    const table = skirmish({ feats: ['foiledPlans'] }, []);
    expect(table.next.type).not.toBe('playFeat');
    table.state.threat = 5;
    expect(turnOf(table).state.threat).toBe(1);
  });

  test('he braces against a boss', () => {
    const table = skirmish({ feats: ['brace'] }, [king([1, 0])]).overlordTurn();
    expect(table.hero('hawthorne').feats).toEqual([]);
  });
});
