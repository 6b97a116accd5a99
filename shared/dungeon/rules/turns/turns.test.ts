import { describe, expect, test } from 'vitest';
import { putAway } from '../../testing/gear.ts';
import { hall, TestTable } from '../../testing/table.ts';

const row = (from: number, to: number, y = 0) =>
  Array.from({ length: to - from + 1 }, (_, i): [number, number] => [from + i, y]);
const beastman = (x: number, y: number, more = {}) => ({ kind: 'beastman', at: [x, y], ...more });
const duo = (mordrogs: string[] = [], silhouettes: string[] = []) => ({
  mordrog: { at: [0, 0], items: mordrogs },
  silhouette: { at: [0, 1], items: silhouettes },
});

describe('rounds and actions', () => {
  test('B2.1 heroes play once each, in any order, and then the overlord', () => {
    const table = new TestTable({ monsters: [beastman(9, 5), beastman(9, 6)] });
    expect(table.refusal({ type: 'activate', figureId: 'm#1' })).toBe('refuse.notYourTurn');
    table.play('mordrog').play('silhouette', 'run');
    expect(table.refusal({ type: 'activate', figureId: 'mordrog' })).toBe('refuse.turnUnderWay');
    table.endTurn();
    expect(table.refusal({ type: 'activate', figureId: 'silhouette' })).toBe('refuse.hasActed');
    expect(table.endTurn().state.phase).toBe('overlord');
    expect(table.play('m#2').endTurn().endTurn().state).toMatchObject({ round: 2, phase: 'heroes' });
  });

  test.each([
    ['run', { movement: 6, attacks: 0, orders: 0 }],
    ['battle', { movement: 0, attacks: 2, orders: 0 }],
    ['advance', { movement: 3, attacks: 1, orders: 0 }],
    ['ready', { movement: 3, attacks: 1, orders: 1 }],
  ] as const)('B2.2 at speed 3, %s gives %o', (action, allowance) => {
    expect(new TestTable().play('mordrog', action).view().turn).toMatchObject(allowance);
  });

  test('B2.2 Ready moves or attacks, but a step bought with fatigue keeps the attack', () => {
    const sketch = { monsters: [beastman(2, 0)] };
    const moved = new TestTable(sketch).play('mordrog', 'ready').walk([1, 0]);
    expect(moved.refusal(moved.attackCommand('m#1'))).toBe('refuse.no.attacks');
    const lunged = new TestTable(sketch).play('mordrog', 'ready');
    lunged.do({ ...lunged.attackCommand('m#1'), path: lunged.path([1, 0]) }).roll('X blank blank blank');
    expect(lunged.hero('mordrog').fatigue).toBe(2);
    expect(lunged.view().turn).toMatchObject({ movement: 0, attacks: 0, orders: 1 });
  });

  test('B2.3 a monster moves its speed and attacks once', () => {
    const table = new TestTable({ monsters: [beastman(6, 0), beastman(9, 6)] }).toOverlord().play('m#1');
    expect(table.refusal({ type: 'move', path: table.path(...row(1, 5).reverse()) })).toBe(
      'refuse.no.movement',
    );
    expect(table.refusal({ type: 'order', order: 'guard' })).toBe('refuse.heroesOnly');
    expect(table.walk(...row(2, 5).reverse()).view().turn).toMatchObject({ movement: 0, attacks: 1 });
  });

  test.each([
    ['advance', 4],
    ['battle', 1],
    ['run', 8],
  ] as const)('V1.2 with %s, speed 3 and fatigue reach %i spaces and no more', (action, reach) => {
    const table = new TestTable().play('mordrog', action);
    expect(table.refusal({ type: 'move', path: table.path(...row(1, reach + 1)) })).toBe(
      'refuse.no.movement',
    );
    expect(table.walk(...row(1, reach)).hero('mordrog').fatigue).toBe(action === 'run' ? 1 : 2);
    expect(table.refusal({ type: 'buyMovement' })).toBe('refuse.fatigueLimit');
  });

  test('a click on a far space proposes the actions that reach it, those that cost no fatigue first', () => {
    const table = new TestTable().play('mordrog');
    const needs = (x: number) =>
      table.offers('move').find(({ cells }) => cells[0] === table.cell(x, 0))?.needs;
    expect([needs(3), needs(4), needs(8), needs(9)]).toEqual([
      ['advance', 'run', 'ready'],
      ['run', 'advance', 'ready'],
      ['run'],
      undefined,
    ]);
  });

  test('V1.1 there are no overlord cards or conquest tokens: the overlord only plays monsters, and a fallen hero stays down', () => {
    const table = new TestTable({ monsters: [beastman(9, 5), beastman(9, 6)] });
    table.hero('silhouette').life = 0;
    const types = table
      .toOverlord()
      .view('overlord')
      .offers.map(({ command }) => command.type);
    expect(new Set(types)).toEqual(new Set(['activate', 'endOverlordTurn']));
    expect(table.nextRound().nextRound().hero('silhouette').life).toBe(0);
    expect([table.pointOf('silhouette'), table.state.result]).toEqual([[0, 1], null]);
  });

  test('a seat acts only for its own side', () => {
    const table = new TestTable();
    expect(table.refusal({ type: 'activate', figureId: 'mordrog' }, 'overlord')).toBe('refuse.notYourSeat');
    expect(table.refusal({ type: 'referee.setThreat', value: 0 }, 'heroes')).toBe('refuse.notYourSeat');
  });
});

describe('orders', () => {
  test('B2.4 an order takes Ready, and a hero holds one at a time', () => {
    expect(new TestTable().play('mordrog', 'advance').refusal({ type: 'order', order: 'guard' })).toBe(
      'refuse.no.orders',
    );
    const table = new TestTable().play('mordrog', 'ready').order('aim').nextRound().play('mordrog', 'ready');
    expect(table.refusal({ type: 'order', order: 'guard' })).toBe('refuse.hasOrder');
  });

  test('B2.5 Aim lasts into later turns, and ends with a step', () => {
    const table = new TestTable()
      .play('mordrog', 'ready')
      .order('aim')
      .nextRound()
      .play('mordrog', 'advance');
    expect(table.hero('mordrog').order.kind).toBe('aim');
    expect(table.walk([1, 0]).hero('mordrog').order).toBeNull();
  });

  test('B2.8 Rest refills fatigue as the next turn starts', () => {
    const table = new TestTable().play('silhouette', 'ready').order('rest');
    table.hero('silhouette').fatigue = 0;
    expect(table.nextRound().hero('silhouette').fatigue).toBe(0);
    expect(table.play('silhouette').hero('silhouette').fatigue).toBe(5);
  });

  test.each([
    ['searchTraps', null],
    ['rest', null],
    ['aim', null],
    ['dodge', 'dodge'],
  ] as const)('V4.4 after a wound, the order %s is %s', (order, left) => {
    const table = new TestTable({ monsters: [beastman(1, 0)] })
      .play('mordrog', 'ready')
      .order(order)
      .toOverlord();
    table.attack('mordrog').roll('0/4 1/1');
    if (table.topic === 'reroll') table.do({ type: 'reroll', dice: [] });
    expect(table.hero('mordrog').order?.kind ?? null).toBe(left);
  });

  test('Silhouette swaps her order for 2 fatigue, in the overlord’s turn too', () => {
    const table = new TestTable({ monsters: [beastman(9, 5)] })
      .play('silhouette', 'ready')
      .order('rest')
      .toOverlord();
    table.do({ type: 'swapOrder', figureId: 'silhouette', order: 'dodge' });
    expect(table.hero('silhouette')).toMatchObject({ fatigue: 3, order: { kind: 'dodge' } });
  });

  describe('B2.7 Guard', () => {
    const onGuard = (mode) => {
      const table = new TestTable({ party: duo([], ['crossbow']), monsters: [beastman(4, 1)] });
      return table
        .do({ type: 'setGuardMode', figureId: 'silhouette', mode })
        .play('silhouette', 'ready')
        .order('guard')
        .toOverlord();
    };

    test.each([
      ['sight', [3]],
      ['attack', [1]],
      ['step', [3, 2, 1, 1]],
    ])('in the mode %s, the hero is asked with the monster at %j', (mode, expected) => {
      const table = onGuard(mode);
      table.do({ ...table.attackCommand('silhouette'), path: table.path([3, 1], [2, 1], [1, 1]) });
      const askedAt = [];
      while (table.topic === 'guard') {
        askedAt.push(table.pointOf('m#1')[0]);
        table.choose('choice.holdGuard');
      }
      expect(askedAt).toEqual(expected);
    });

    test('after its one attack the move goes on', () => {
      const table = onGuard('sight')
        .walk([3, 1], [2, 1], [1, 1])
        .choose()
        .roll('2/2 1/2 blank blank blank')
        .choose();
      expect([table.monster().life, table.pointOf('m#1'), table.hero('silhouette').order]).toEqual([
        6,
        [1, 1],
        null,
      ]);
      expect(table.view().turn).toMatchObject({ figureId: 'm#1', movement: 1, attacks: 1 });
    });

    test('it has a last call, and ends when the hero’s turn starts', () => {
      const table = onGuard('attack').do({ type: 'endOverlordTurn' });
      expect(table.topic).toBe('guard');
      expect(table.choose('choice.letItGo').play('silhouette').hero('silhouette').order).toBeNull();
    });
  });
});

describe('potions and gear', () => {
  test('V1.3 a vitality potion restores fatigue only as the turn ends', () => {
    const table = new TestTable({ party: duo(['vitalityPotion']) }).play('mordrog', 'advance');
    table.hero('mordrog').fatigue = 0;
    expect(table.do({ type: 'drink', slot: 0 }).hero('mordrog').fatigue).toBe(0);
    expect(table.endTurn().hero('mordrog').fatigue).toBe(3);
  });

  test.each([
    [1, 3],
    [2, 3],
    [3, 4],
    [4, 4],
    [5, 5],
    [6, 5],
  ])('V1.4 at level %i a healing potion heals %i', (level, healed) => {
    const table = new TestTable({ level, party: duo(['healingPotion']) }).play('mordrog', 'advance');
    table.hero('mordrog').life = 1;
    expect(table.do({ type: 'drink', slot: 0 }).hero('mordrog').life).toBe(1 + healed);
  });

  test('B5.3 a potion costs 1 movement, and a hero drinks one a turn', () => {
    const table = new TestTable({ party: duo(['healingPotion', 'powerPotion']) }).play('mordrog', 'advance');
    expect(table.do({ type: 'drink', slot: 0 }).view().turn.movement).toBe(2);
    expect(table.refusal({ type: 'drink', slot: 0 })).toBe('refuse.onePotion');
  });

  test('B2.12 equipping is free until the action is declared, and then 2 movement pays for all changes', () => {
    const table = new TestTable({ party: duo(['sword', 'ironShield', 'axe']) }).play('mordrog');
    putAway(table.hero('mordrog'), (slot) => slot === 2);
    const worn = () =>
      table
        .hero('mordrog')
        .items.filter(({ equipped }) => equipped)
        .map(({ id }) => id);
    table.do({ type: 'equip', slot: 2, equipped: true });
    expect(worn()).toEqual(['axe']);
    table
      .play('mordrog', 'advance')
      .do({ type: 'equip', slot: 0, equipped: true })
      .do({ type: 'equip', slot: 1, equipped: true });
    expect([worn(), table.view().turn.movement]).toEqual([['sword', 'ironShield'], 1]);
  });

  test('B2.12 chain mail caps speed at 4, and cannot be worn with a rune', () => {
    const table = new TestTable({ party: duo([], ['chainMail', 'immolation']) }).play('silhouette');
    putAway(table.hero('silhouette'), (slot) => slot === 1);
    expect(table.view().figures[1]).toMatchObject({ speed: 4, armour: 3 });
    expect(table.do({ type: 'equip', slot: 1, equipped: true }).view().figures[1]).toMatchObject({
      speed: 5,
      armour: 1,
    });
  });

  test('B2.9 giving costs 1 movement, and a fourth item in the pack must be left behind', () => {
    const table = new TestTable({ party: duo(['axe'], ['bow', 'dagger', 'sword', 'staff']) }).play(
      'mordrog',
      'advance',
    );
    putAway(table.hero('silhouette'), (slot) => slot > 0);
    table.do({ type: 'give', slot: 0, ally: 'silhouette' }).choose('choice.pack');
    expect(table.topic).toBe('packFull');
    expect(
      table
        .choose()
        .hero('silhouette')
        .items.map(({ id }) => id),
    ).toEqual(['bow', 'sword', 'staff', 'axe']);
    expect(table.view().turn.movement).toBe(2);
  });
});

describe('fallen heroes', () => {
  test('V1.7 a fallen hero loses orders and tokens, is crossed and seen past, and nobody stops there', () => {
    const party = { mordrog: { at: [0, 0] }, silhouette: { at: [2, 0] } };
    const table = new TestTable({
      floor: hall(8, 1),
      party,
      monsters: [beastman(3, 0), { kind: 'skeleton', at: [7, 0] }],
    });
    table.play('silhouette', 'ready').order('rest').toOverlord();
    Object.assign(table.hero('silhouette'), { life: 1, tokens: { burn: 2 } });
    table.play('m#1').attack('silhouette').roll('0/4 1/1');
    expect(table.hero('silhouette')).toEqual(expect.objectContaining({ life: 0, order: null, tokens: {} }));
    expect(table.view().sight).toContain(table.cell(0, 0));
    expect(table.refusal({ type: 'move', path: table.path([2, 0]) })).toBe('refuse.cannotStop');
    expect(table.walk([2, 0], [1, 0]).pointOf('m#1')).toEqual([1, 0]);
    expect(table.play('m#2').refusal(table.attackCommand('silhouette'))).toBe('refuse.noTarget');
  });

  test('V1.7 the overlord wins when every hero is down, or when they retreat', () => {
    const table = new TestTable({ monsters: [beastman(1, 0)] }).toOverlord();
    table.hero('silhouette').life = 0;
    table.hero('mordrog').life = 1;
    expect(table.attack('mordrog').roll('0/4 1/1').state.result.winner).toBe('overlord');
    expect(new TestTable().do({ type: 'retreat' }).state.result.winner).toBe('overlord');
  });

  test('V4.1 reviving takes an order and a healing potion, which may be the fallen hero’s own', () => {
    const table = new TestTable({ party: duo([], ['healingPotion']) });
    table.hero('silhouette').life = 0;
    putAway(table.hero('silhouette'), (slot) => slot === 0);
    expect(table.play('mordrog', 'ready').order('revive', 'silhouette').hero('silhouette').life).toBe(0);
    expect(table.endTurn().hero('silhouette')).toMatchObject({ life: 3, items: [] });
  });

  test('V4.1 nothing else revives, and the helper must be adjacent', () => {
    const table = new TestTable({ party: duo(['vitalityPotion']) });
    table.hero('silhouette').life = 0;
    const revive = { type: 'order', order: 'revive', ally: 'silhouette' } as const;
    expect(table.play('mordrog', 'ready').refusal(revive)).toBe('refuse.noPotion');
    table.hero('mordrog').items[0].id = 'healingPotion';
    expect(table.walk([1, 0], [2, 0]).refusal(revive)).toBe('refuse.notBeside');
  });
});

describe('lingering tokens', () => {
  test('B5.2 each surge removes a burn token, and each token left is a wound', () => {
    const table = new TestTable({ party: duo(['chainMail']) });
    table.hero('mordrog').tokens = { burn: 3 };
    expect(table.play('mordrog').roll('surge enh blank').hero('mordrog')).toMatchObject({
      life: 14,
      tokens: { burn: 2 },
    });
  });

  test('B5.2 healing removes poison before it restores life', () => {
    const table = new TestTable({ party: duo(['healingPotion']) }).play('mordrog', 'advance');
    Object.assign(table.hero('mordrog'), { life: 10, tokens: { poison: 2 } });
    expect(table.do({ type: 'drink', slot: 0 }).hero('mordrog').life).toBe(11);
  });

  test('B5.2 stunned, a hero does one of three things, a master one of two, and a normal monster nothing', () => {
    const table = new TestTable({
      monsters: [beastman(9, 5), beastman(9, 6, { master: true }), beastman(9, 7)],
    });
    for (const figure of [table.hero('mordrog'), table.monster(1), table.monster(2)])
      figure.tokens = { stun: 1 };
    expect(table.play('mordrog').order('rest').view().turn).toMatchObject({
      movement: 0,
      attacks: 0,
      orders: 0,
    });
    expect(table.toOverlord().play('m#1').monster(1)).toEqual(
      expect.objectContaining({ done: true, tokens: {} }),
    );
    expect(table.play('m#2').walk([8, 6]).view().turn).toMatchObject({ movement: 3, attacks: 0 });
  });

  test('V4.6 a webbed hero rolls a die for each token and each melee die, and an ally may do so for an attack', () => {
    const table = new TestTable();
    table.hero('silhouette').tokens = { web: 2 };
    table.play('silhouette').roll('enh blank').play('silhouette', 'run');
    expect(table.refusal({ type: 'move', path: table.path([1, 1]) })).toBe('refuse.webbed');
    table
      .endTurn()
      .play('mordrog', 'battle')
      .do({ type: 'freeFromWeb', ally: 'silhouette' })
      .roll('surge enh enh blank blank');
    expect([table.hero('silhouette').tokens, table.view().turn.attacks]).toEqual([{ web: 1 }, 1]);
  });
});
