import { describe, expect, it } from 'vitest';
import { POWER_MOMENTS } from '../../model/powers/schema.ts';
import { powerText } from '../../reference/powers/text.ts';
import { beastman, heroWith, packWith, readOwnPack } from '../../testing/powers.ts';
import { duel } from '../../testing/table.ts';

const TARGET = { kind: 'target' };
const USE = { type: 'usePower', power: 'card/0', clause: 0 } as const;
const add = (to: string, amount: unknown) => ({ kind: 'add', to, amount });

/** With a sword, 4 + 3 damage on a beastman's 2 armour takes 5 of its 8 life. */
const PLAIN_HIT = '0/4 0/3 blank blank blank';
const withClauses = (clauses: object[], monster = {}) =>
  duel('own', ['sword'], monster, { pack: heroWith({ clauses }) });

describe('a lasting clause', () => {
  it('adds to attacks that meet its conditions, and to no others', () => {
    const lifeAfter = (types: string[]) =>
      withClauses([{ when: 'attacking', if: [{ kind: 'attackType', types }], does: [add('damage', 2)] }])
        .play('own', 'battle')
        .strike('m#1', PLAIN_HIT)
        .monster().life;
    expect([lifeAfter(['melee']), lifeAfter(['magic'])]).toEqual([1, 3]);
  });

  it('gives an ability for as long as its condition holds', () => {
    const table = withClauses([
      { when: 'always', if: [{ kind: 'wounded' }], does: [{ kind: 'gain', abilities: { fear: 2 } }] },
    ]);
    expect(table.view().figures[0].abilities).toEqual([]);
    table.hero('own').life -= 1;
    expect(table.view().figures[0].abilities).toEqual([{ id: 'fear', rank: 2 }]);
  });

  it('reaches the allies within its distance', () => {
    const armours = (within: number) =>
      withClauses([
        { when: 'always', whom: { kind: 'group', side: 'allies', within }, does: [add('armour', 3)] },
      ])
        .view()
        .figures.map(({ armour }) => armour);
    expect([armours(6), armours(7)]).toEqual([
      [2, 1, 2],
      [2, 4, 2],
    ]);
  });

  it('gives a monster armour against one type of attack', () => {
    const clauses = [
      { when: 'defending', if: [{ kind: 'attackType', types: ['melee'] }], does: [add('armour', 4)] },
    ];
    const table = duel('mordrog', ['sword'], {}, { pack: packWith({ monsters: beastman({ clauses }) }) });
    expect(table.play('mordrog', 'battle').strike('m#1', PLAIN_HIT).monster().life).toBe(7);
  });
});

describe('a clause that happens', () => {
  it('acts on the figure hit', () => {
    const does = [{ kind: 'tokens', token: 'burn', amount: { of: 'lifeLost', plus: -3 } }];
    const table = withClauses([{ when: 'hits', whom: TARGET, does }]);
    expect(table.play('own', 'battle').strike('m#1', PLAIN_HIT).monster().tokens).toEqual({ burn: 2 });
  });

  it('reads a monster that has just been slain, and lets that monster act as it dies', () => {
    const pack = heroWith(
      {
        clauses: [
          {
            when: 'slays',
            if: [{ kind: 'monster', of: 'target', kinds: ['beastman'] }],
            does: [{ kind: 'heal', amount: 1 }],
          },
        ],
      },
      {
        monsters: beastman({
          clauses: [{ when: 'slain', whom: TARGET, does: [{ kind: 'wound', amount: 3 }] }],
        }),
      },
    );
    const table = duel('own', ['sword'], {}, { pack });
    table.monster().life = 1;
    expect(table.play('own', 'battle').strike('m#1', PLAIN_HIT).hero('own').life).toBe(16 - 3 + 1);
  });

  it('takes its cost, and comes back by its limit', () => {
    const table = withClauses([
      { when: 'used', cost: { fatigue: 1 }, limit: 'turn', does: [add('armour', 1)] },
    ]);
    table.play('own').do(USE);
    expect([table.hero('own').fatigue, table.view().figures[0].armour]).toEqual([2, 3]);
    expect(table.refusal(USE)).toBe('refuse.powerSpent');
    table.nextRound().play('own');
    expect([table.refusal(USE), table.view().figures[0].armour]).toEqual([null, 2]);
  });

  it('asks before it costs anything, and on whom', () => {
    const whom = { kind: 'group', side: 'allies', withSelf: true, pick: true };
    const table = withClauses([
      { when: 'turnEnds', cost: { life: 2 }, whom, does: [{ kind: 'heal', amount: 4 }] },
    ]);
    table.hero('kirga').life = 5;
    table.play('own').endTurn();
    expect(table.offers('choose').map(({ figureId }) => figureId)).toEqual(['kirga', undefined]);
    table.choose();
    expect([table.hero('own').life, table.hero('kirga').life]).toEqual([14, 9]);
  });

  it('is offered once the dice are down', () => {
    const table = withClauses([{ when: 'rolled', cost: { fatigue: 2 }, does: [add('damage', 2)] }]);
    table.play('own', 'battle').attack('m#1').roll(PLAIN_HIT).choose('choice.named').choose();
    expect([table.monster().life, table.hero('own').fatigue, table.hero('own').boons]).toEqual([1, 1, []]);
  });

  it('discards the item that has it', () => {
    const clauses = [{ when: 'used', cost: { discard: true }, does: [{ kind: 'heal', amount: 6 }] }];
    const pack = packWith({
      items: { salve: { like: 'leather', powers: [{ name: { en: 'Salve' }, clauses }] } },
    });
    const table = duel('mordrog', ['salve'], {}, { pack });
    table.hero('mordrog').life = 3;
    table.play('mordrog').do(table.offers('usePower')[0].command);
    expect([table.hero('mordrog').life, table.hero('mordrog').items]).toEqual([9, []]);
  });

  it('can be a feat’s', () => {
    const does = {
      kind: 'clause',
      whom: { kind: 'group', side: 'enemies' },
      does: [{ kind: 'wound', amount: 2 }],
    };
    const table = duel(
      'mordrog',
      [],
      {},
      { pack: packWith({ feats: { roar: { like: 'defiance', does } } }) },
    );
    table.hero('mordrog').feats = ['roar'];
    expect(table.play('mordrog').do({ type: 'playFeat', feat: 'roar' }).monster().life).toBe(6);
  });
});

describe('a pack’s powers', () => {
  it('cannot set each other off for ever', () => {
    const does = [
      { kind: 'heal', amount: 5 },
      { kind: 'wound', amount: 1 },
    ];
    const table = withClauses([
      { when: 'used', does },
      { when: 'wounded', does },
    ]);
    table.play('own').do(USE);
    expect(table.logged('log.usesPower')).toHaveLength(60);
    expect(table.refusal(USE)).toBe('refuse.powersSpent');
  });

  it('do not find a monster that the heroes have not found', () => {
    const clauses = [
      { when: 'used', whom: { kind: 'group', side: 'monsters' }, does: [{ kind: 'wound', amount: 1 }] },
    ];
    const floor = [...new Array(8).fill('aa.bb')];
    const table = duel('own', [], { at: [4, 0] }, { floor, pack: heroWith({ clauses }) });
    expect(table.play('own').refusal(USE)).toBe('refuse.nobodyConcerned');
  });

  it('have a tick where they are only text, which their limit clears', () => {
    const pack = heroWith({ text: { en: 'Sings.' }, limit: 'turn' });
    const table = duel('own', [], {}, { pack });
    const tick = { type: 'tickPower', figureId: 'own', power: 'card/0', used: true } as const;
    expect(table.refusal(tick, 'hero:kirga')).toBe('refuse.notYourHero');
    expect(table.do(tick).view().figures[0].powers[0].used).toBe(true);
    expect(table.play('own').view().figures[0].powers[0].used).toBe(false);
  });

  it.each([
    ['power.moment', { when: 'always', does: [{ kind: 'heal', amount: 1 }] }],
    ['power.lastingPrice', { when: 'always', cost: { fatigue: 1 }, does: [add('armour', 1)] }],
    ['power.noTarget', { when: 'used', whom: TARGET, does: [{ kind: 'rest' }] }],
    ['power.itemCost', { when: 'used', cost: { exhaust: true }, does: [{ kind: 'rest' }] }],
    ['unknownValue', { when: 'used', does: [{ kind: 'hael', amount: 1 }] }],
  ])('are refused with %s', (code, clause) => {
    const { problems } = readOwnPack({ monsters: beastman({ clauses: [clause] }) });
    expect(JSON.stringify(problems)).toContain(`"${code}"`);
  });

  it('need version 2 of the format', () => {
    const { problems } = readOwnPack({ formatVersion: 1, monsters: beastman({ text: { en: 'Howls.' } }) });
    expect(JSON.stringify(problems)).toContain('"needsVersion"');
  });
});

describe('card text', () => {
  const textOf = (clause: object) => powerText({ name: { en: 'Own' }, clauses: [clause] });

  it('is written from the clauses, in each language', () => {
    const clause = {
      when: 'hits',
      if: [{ kind: 'life', atMost: 4 }],
      cost: { fatigue: 1 },
      limit: 'turn',
      whom: { kind: 'group', side: 'allies', within: 3 },
      does: [{ kind: 'heal', amount: [1, 2, 3] }, add('armour', 1)],
    };
    expect(textOf(clause).en).toBe(
      'On a hit (1 fatigue, once a turn), if its life is 4 or less, for each ally within 3 spaces: heals 1/2/3, +1 armour for this turn.',
    );
    expect(textOf(clause).fr).toContain('si sa vie est de 4 ou moins, pour chaque allié à 3 cases ou moins');
  });

  it.each(POWER_MOMENTS)('has words for %s', (when) => {
    expect(Object.values(textOf({ when, does: [add('armour', -1)] })).join()).toMatch(
      /−1 armour.*−1 en armure/,
    );
  });
});
