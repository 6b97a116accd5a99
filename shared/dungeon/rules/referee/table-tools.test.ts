import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../game.ts';
import type { Command } from '../../model/commands.ts';
import { duel, TestTable } from '../../testing/table.ts';
import { sheetOf } from './monster.ts';

const twoRooms = (): TestTable =>
  new TestTable({ floor: ['aaabb', 'aaabb'], doors: [{ from: [3, 0], to: [3, 2] }] });
const heard = (table: TestTable): string =>
  JSON.stringify([table.view(), dungeonGame.eventsFor(table.events, 'table')]);
const labels = (table: TestTable, seat: string): string[] => table.view(seat).pins.map(({ label }) => label);
const pin = (at: number, label: string | null, shown: boolean): Command => ({
  type: 'referee.setPin',
  at,
  label,
  shown,
});

describe('pins', () => {
  test('a private one, and a shown one in the fog, tell the heroes nothing until that floor is explored', () => {
    const table = twoRooms();
    const known = heard(table);
    table
      .do(pin(table.cell(1, 1), 'Loose stone', false), 'overlord')
      .do(pin(table.cell(4, 1), 'Altar', true), 'overlord');
    expect([heard(table), labels(table, 'overlord')]).toEqual([known, ['Loose stone', 'Altar']]);
    table.do({ type: 'referee.setDoor', door: table.doorId(), to: 'open' });
    expect(labels(table, 'heroes')).toEqual(['Altar']);
  });

  test('the shared screen neither finds nor removes a private one', () => {
    const table = twoRooms();
    const at = table.cell(1, 1);
    table.do(pin(at, 'Loose stone', false), 'overlord');
    expect(table.refusal(pin(at, null, true))).toBe(twoRooms().refusal(pin(at, null, true)));
    table.do(pin(at, 'Camp', true)).do(pin(at, null, true));
    expect(labels(table, 'overlord')).toEqual(['Loose stone']);
    const [inFog, inRock] = [table.cell(4, 1), table.cell(9, 9)].map((cell) =>
      table.refusal(pin(cell, 'Here', true)),
    );
    expect([inFog, inRock]).toEqual(['refuse.notExplored', 'refuse.notExplored']);
  });
});

test('a picture can be fetched by every seat once it has been shown, and by none before', () => {
  const picture = 'a'.repeat(64);
  const table = twoRooms();
  const cuts = () =>
    ['heroes', 'spectator'].map((seat) => dungeonGame.picture(table.state, seat, picture)?.hash);
  expect(cuts()).toEqual([undefined, undefined]);
  table.do({ type: 'referee.show', title: { en: 'The idol' }, picture });
  expect(cuts()).toEqual([picture, picture]);
  expect(table.refusal({ type: 'referee.show', title: { en: 'Nothing' } })).toBe('refuse.nothingToShow');
});

describe('dice', () => {
  const roll = (secret: boolean): Command => ({
    type: 'referee.roll',
    dice: ['red'],
    numbered: [20, 6, 6],
    secret,
  });

  test('an open roll is laid on the table, and its sum is that of its faces', () => {
    const table = twoRooms().do(roll(false));
    const [{ dice, faces, total }] = table.logged('log.referee.rollsNumbers');
    const [a, b, c] = String(faces).match(/\d+/g).map(Number);
    expect([dice, total]).toEqual(['2d6 + 1d20', a + b + c]);
    expect(table.view('heroes').lastRoll.dice).toMatchObject([{ die: 'red' }]);
  });

  test('a d4 shows 1 to 4, and each of them', () => {
    const table = twoRooms();
    for (let count = 0; count < 40; count++)
      table.do({ type: 'referee.roll', dice: [], numbered: [4], secret: false });
    expect(new Set(table.logged('log.referee.rollsNumbers').map(({ total }) => total))).toEqual(
      new Set([1, 2, 3, 4]),
    );
  });

  test('a secret roll tells the heroes nothing, and is undone without their leave', () => {
    const table = twoRooms();
    const known = heard(table);
    expect(dungeonGame.apply(table.state, 'overlord', roll(true))).toMatchObject({ exposed: null });
    expect(heard(table.do(roll(true), 'overlord'))).toBe(known);
    expect(table.refusal(roll(true))).toBe('refuse.behindCurtain');
  });

  test('a roll in mid-attack leaves the attack’s dice on the table', () => {
    const table = duel('mordrog', ['sword'], {}).play('mordrog', 'battle').attack('m#1');
    table.do({ type: 'faces', faces: table.dice.map(() => 2) });
    const { lastRoll, question } = table.state;
    expect([lastRoll, question]).not.toContain(null);
    expect(table.do(roll(false)).state).toMatchObject({ lastRoll, question });
  });
});

describe('a monster’s card', () => {
  const chief = (): TestTable =>
    new TestTable({
      monsters: [
        { kind: 'beastman', at: [1, 0], boss: 'chief' },
        { kind: 'beastman', at: [5, 5] },
      ],
      bosses: { chief: { name: { en: 'Chief' }, extraLife: 4, extraArmour: 1, abilities: { pierce: 1 } } },
    });
  const rewrite = (table: TestTable, changes: object): Command => ({
    type: 'referee.setMonster',
    figureId: 'm#1',
    sheet: { ...sheetOf(table.state, table.monster()), ...changes },
  });
  const shown = (table: TestTable, id: string) =>
    table.view('heroes').figures.find((figure) => figure.id === id);

  test('written back as it is read, it changes nothing, and a boss’s bonuses count once', () => {
    const table = chief();
    const before = shown(table, 'm#1');
    expect(before).toMatchObject({ life: 12, armour: 3 });
    expect(shown(table.do(rewrite(table, {})), 'm#1')).toEqual(before);
  });

  test('one monster takes its new name, figures and powers, and keeps its wounds', () => {
    const table = chief().do({ type: 'referee.setStat', figureId: 'm#1', stat: 'life', value: 9 });
    const other = shown(table, 'm#2');
    const hide = {
      name: { en: 'Hide' },
      clauses: [{ when: 'always', does: [{ kind: 'add', to: 'armour', amount: 2 }] }],
    };
    const sheet = {
      name: { en: 'Grub' },
      life: 20,
      armour: 1,
      speed: 7,
      dice: ['red'],
      abilities: { fly: 1 },
      powers: [hide],
    };
    table.do(rewrite(table, sheet));
    expect(shown(table, 'm#1')).toMatchObject({
      name: { en: 'Grub' },
      life: 17,
      maxLife: 20,
      armour: 3,
      speed: 7,
      abilities: [{ id: 'fly', rank: 1 }],
    });
    expect(shown(table, 'm#2')).toEqual(other);
    expect(table.toOverlord().play('m#1').attack('mordrog').dice).toEqual(['red']);
  });

  test('a card that cannot be played is refused', () => {
    const table = chief();
    expect(table.refusal(rewrite(table, { dice: [] }))).toBe('refuse.noAttackDice');
    expect(table.refusal(rewrite(table, { powers: [{ name: { en: 'Blank' } }] }))).toBe(
      'refuse.unusablePower',
    );
  });
});
