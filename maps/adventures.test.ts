import { describe, expect, it } from 'vitest';
import { shippedScenarios } from '../shared/dungeon/testing/shipped.ts';
import { TestTable } from '../shared/dungeon/testing/table.ts';
import { placeAt } from '../shared/grid/footprint.ts';

/** A sword and Mordrog's three black dice: 4 + 2 + 3 damage. */
const NINE_DAMAGE = '0/4 1/2 enh enh enh';

/** Mordrog and Kirga play a shipped scenario, and the referee spares them the walks. */
class Adventure extends TestTable {
  constructor(id: string) {
    const scenario = shippedScenarios.find((each) => each.id === id);
    const party = { mordrog: { at: scenario.start[0], items: ['sword'] }, kirga: { at: scenario.start[1] } };
    super({ ...scenario, feats: false, party });
  }

  named = (name: string) => this.view().figures.find((figure) => figure.name.en === name);
  reveal = (x: number, y: number) =>
    this.do({ type: 'referee.setTile', at: this.cell(x, y), revealed: true }, 'overlord');
  put = (figureId: string, x: number, y: number) =>
    this.do({ type: 'referee.moveFigure', figureId, to: placeAt(this.cell(x, y)) });
  setThreat = (value: number) => this.do({ type: 'referee.setThreat', value });

  /** With no threat, a final boss buys no dodge. */
  hit = (name: string) => this.setThreat(0).strike(this.named(name).id, NINE_DAMAGE);

  press(name: string) {
    const button = this.state.buttons.findIndex((each) => each.name.en === name);
    return this.do({ type: 'pressButton', button });
  }
}

describe('The Great Rising', () => {
  const afterHuff = () =>
    new Adventure('great-rising').reveal(9, 1).put('mordrog', 9, 1).play('mordrog', 'battle').hit('Huff');

  it('the Loaf is unhurt until both bellows are broken, and is then soft enough to slice', () => {
    // A bellows has 2 + 3 × 2 life and 1 armour, so 9 damage breaks it.
    const table = afterHuff();
    expect([table.named('Huff'), table.state.doors.slice(2).map(({ open }) => open)]).toEqual([
      undefined,
      [true, true, true],
    ]);
    // A golem has 8 × 2 life, and the Loaf 2 more for each hero.
    table.put('mordrog', 12, 5).hit('The Loaf');
    expect(table.named('The Loaf')).toMatchObject({ life: 20, armour: 5 });
    table.nextRound().reveal(9, 12).put('mordrog', 9, 12).play('mordrog', 'battle').hit('Puff');
    table.put('mordrog', 12, 5).hit('The Loaf');
    expect(table.named('The Loaf')).toMatchObject({ life: 20 - (9 - 2), armour: 2 });
    table.nextRound().play('mordrog', 'battle').hit('The Loaf').hit('The Loaf');
    expect(table.state.result.winner).toBe('heroes');
  });

  it('V5.4: the crust in the middle of the oven hides lava', () => {
    const table = afterHuff().put('kirga', 9, 5).endTurn().play('kirga', 'run').walk([9, 6]);
    expect(table.hero('kirga')).toMatchObject({ life: 15, tokens: { burn: 1 } });
  });
});

describe('The Long Lie-In', () => {
  const carrying = () =>
    new Adventure('long-lie-in').play('mordrog', 'run').walk([1, 3]).do({ type: 'takeObject', object: 0 });

  it('the cockerel slows its carrier, and wakes the giant in the good ear alone', () => {
    const table = carrying();
    expect(table.named('Mordrog').speed).toBe(3 - 1);
    table.nextRound().reveal(20, 3).reveal(20, 8).put('mordrog', 20, 8).play('mordrog', 'battle');
    // A sorcerer has 5 × 2 life and 2 armour, and the Sandman 2 more life for each hero.
    expect(table.hit('The Sandman').named('The Sandman').life).toBe(14 - (9 - 2));
    table.hit('The Sandman').nextRound().put('mordrog', 20, 3).play('mordrog', 'run').walk([20, 2]);
    expect(table.view().objectives.map(({ done }) => done)).toEqual([false, true]);
    expect(table.put('mordrog', 20, 8).walk([20, 9]).state.result.winner).toBe('heroes');
  });

  it('its shriek stuns the monsters, once', () => {
    const shriek = { type: 'useObject', object: 0 } as const;
    const table = carrying().do(shriek);
    expect([table.monster().tokens, table.refusal(shriek)]).toEqual([{ stun: 1 }, 'refuse.noObject']);
  });

  it.each([
    ['surge', 9],
    ['blank', 11],
  ])('after a %s, a hero on the belly is in column %i, and one on the arm has not moved', (face, column) => {
    const table = new Adventure('long-lie-in').reveal(11, 4).put('mordrog', 11, 4).put('kirga', 11, 1);
    table.nextRound().roll(face);
    expect([table.pointOf('mordrog'), table.pointOf('kirga')]).toEqual([
      [column, 4],
      [11, 1],
    ]);
  });
});

describe('The Last Act', () => {
  const STAR = 'The Great Montmorency';
  const [BLOOD, WEDDING, IMPROVISE] = [0, 1, 2];

  function ending(choice: number): Adventure {
    const table = new Adventure('last-act').reveal(13, 1).put('mordrog', 13, 0);
    for (const figureId of ['mordrog', 'kirga'])
      table.do({ type: 'referee.setStat', figureId, stat: 'coins', value: 150 });
    table.play('mordrog', 'run').do({ type: 'lever', at: table.cell(13, 0) });
    return table.do({ type: 'choose', choice });
  }

  it('the windlass opens the stage, and an ending in blood kills the tragedian in two blows', () => {
    const table = ending(BLOOD);
    expect(table.state.doors.slice(2).map(({ open }) => open)).toEqual([true, true]);
    // A master skeleton has 5 × 2 life and 1 armour. He has 1 more armour, and 4 more life for each hero.
    table.nextRound().put('mordrog', 14, 7).play('mordrog', 'battle').hit(STAR);
    expect(table.named(STAR).life).toBe(18 - (9 + 2 - 2));
    // With no surge, Undying fails.
    expect(table.hit(STAR).roll('blank').state.result.winner).toBe('heroes');
  });

  it('a wedding costs each hero 100 coins, and sends the guards off', () => {
    const guards = (table: Adventure) =>
      table.state.monsters.filter(({ kind }) => kind === 'beastman').length;
    const table = ending(WEDDING);
    expect(table.state.heroes.map(({ coins }) => coins)).toEqual([50, 50]);
    expect([guards(ending(BLOOD)), guards(table)]).toEqual([1, 0]);
  });

  it.each([
    ['blank surge', 18 - 6, 0],
    ['blank enh', 18, 4],
  ])('improvising with %s leaves him %i life, and the overlord %i threat', (faces, life, threat) => {
    const table = ending(IMPROVISE).roll(faces);
    expect([table.named(STAR).life, table.state.threat]).toEqual([life, threat]);
  });

  it('the overlord pays for the chandelier, the wind and the trapdoor', () => {
    const table = ending(BLOOD).put('mordrog', 15, 6).put('kirga', 6, 6).toOverlord().setThreat(11);
    table.press('Drop the chandelier').press('Turn the wind machine');
    expect([table.hero('kirga').life, table.pointOf('mordrog'), table.state.threat]).toEqual([
      16 - 2,
      [15 - 3, 6],
      11 - 3 - 5,
    ]);
    table.put('kirga', 12, 7).setThreat(4).press('Open the trapdoor').choose([12, 6]);
    expect([table.pointOf('mordrog'), table.state.threat]).toEqual([[12, 12], 0]);
  });
});
