import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../game.ts';
import { menagerie } from '../../testing/menagerie.ts';
import { hall, type Sketch, TestTable } from '../../testing/table.ts';
import { dangerMapFor } from './danger.ts';
import { rulerFrom, sightFrom } from './measure.ts';

function seen(sketch: Sketch, prepare = (_table: TestTable) => {}) {
  const table = new TestTable({ floor: hall(20, 8), ...sketch });
  prepare(table);
  const view = table.view('heroes');
  const [hero] = view.figures;
  const map = dangerMapFor(view, hero);
  const at = (x, y) => map.at([table.cell(x, y)]);
  return { table, view, hero, map, at, count: (x, y) => at(x, y).perils.length };
}

const BEASTMAN = { kind: 'beastman', at: [10, 0] };

describe('who could hit a space', () => {
  test('B3.3 a fighter of speed 4 reaches 4 spaces and strikes the fifth, and misses only on the red X', () => {
    const { table, view, map, at, count } = seen({ monsters: [BEASTMAN] });
    expect([count(5, 0), count(4, 0), count(10, 5), count(10, 6)]).toEqual([1, 0, 1, 0]);
    expect(at(5, 0).perils[0].odds.hit).toBe(0.833);
    const { reach, strikes } = map.from(view.figures.at(-1));
    expect(reach).toHaveLength(9 * 5);
    expect(strikes).toHaveLength(11 * 6 - 1);
    expect(strikes).toContainEqual([table.cell(5, 5), 0.833]);
  });

  test('the chance to fall counts every attacker', () => {
    const monsters = [BEASTMAN, { ...BEASTMAN, at: [10, 1] }];
    const { at } = seen({ monsters }, (table) => Object.assign(table.hero('mordrog'), { life: 1 }));
    const { perils, fall, wounds } = at(6, 0);
    expect(perils[0].odds.kill).toBeGreaterThan(0.5);
    expect(fall).toBeCloseTo(1 - (1 - perils[0].odds.kill) ** 2, 2);
    expect(wounds).toBeCloseTo(2 * perils[0].odds.wounds);
  });

  test('B2.10 a monster opens a door for 2 movement, but not a locked one', () => {
    const room = {
      monsters: [{ ...BEASTMAN, at: [8, 0] }],
      walls: [{ from: [8, 1], to: [8, 8] }],
      keys: [{ id: 'red', name: { en: 'Red' }, colour: '#ff0000' }],
    };
    const door = { from: [8, 0], to: [8, 1] };
    const shut = seen({ ...room, doors: [door] });
    expect([shut.count(5, 0), shut.count(4, 0)]).toEqual([1, 0]);
    expect(seen({ ...room, doors: [{ ...door, key: 'red' }] }).count(7, 0)).toBe(0);
  });

  test('B3.3 a friend in a corridor shields the spaces behind, and monsters do not hinder one another', () => {
    const { count } = seen({
      floor: hall(14, 1),
      party: { mordrog: { at: [0, 0] }, silhouette: { at: [8, 0] } },
      monsters: [BEASTMAN, { ...BEASTMAN, at: [11, 0] }],
      options: { solidFriends: true },
    });
    expect([count(7, 0), count(9, 0)]).toEqual([0, 2]);
  });

  test('B5.2 a stunned monster is no danger, and a stunned master strikes only from where it stands', () => {
    const stun = (table) => Object.assign(table.monster(), { tokens: { stun: 1 } });
    expect(seen({ monsters: [BEASTMAN] }, stun).count(9, 0)).toBe(0);
    const master = seen({ monsters: [{ ...BEASTMAN, master: true }] }, stun);
    expect([master.count(9, 0), master.count(8, 0)]).toEqual([1, 0]);
  });

  test('V6.20 Breath flows round rubble that stops a shot', () => {
    const corridor = { floor: hall(14, 1), terrain: ['........#'] };
    expect(seen({ ...corridor, monsters: [{ kind: 'skeleton', at: [10, 0] }] }).count(7, 0)).toBe(0);
    const hound = seen({ ...corridor, monsters: [{ kind: 'hellHound', at: [10, 0] }] });
    // Its nose gets to 9, so the cone covers 8 down to 1.
    expect([hound.count(1, 0), hound.count(0, 0)]).toEqual([1, 0]);
  });

  test.each([0, 1, 2, 3])('every attack that a monster is then offered was foreseen, seed %i', (seed) => {
    let state = menagerie(seed);
    let foreseen = 0;
    for (let step = 0; step < 400 && !state.result && foreseen < 6; step++) {
      const bots = { overlord: 'easy', heroes: state.heroes.map(({ id }) => id), peeking: false };
      const seat = dungeonGame.botSeat({ ...state, bots });
      const view = dungeonGame.glance({ ...state, bots }, seat);
      const isFresh = seat === 'overlord' && view.turn && !state.turn.committed && !view.question;
      for (const { odds, figureId, command } of isFresh ? view.offers : []) {
        const victim = view.figures.find(({ id }) => id === figureId);
        if (command.type !== 'attack' || !(odds?.hit >= 0.3)) continue;
        const { perils } = dangerMapFor(view, victim).at(victim.cells);
        expect(perils.map(({ attacker }) => attacker.id)).toContain(view.turn.figureId);
        foreseen++;
      }
      state = dungeonGame.apply({ ...state, bots }, seat, dungeonGame.botCommand(view, step)).state;
    }
    expect(foreseen).toBeGreaterThan(0);
  });
});

describe('the measuring tools', () => {
  const board = () => seen({ terrain: ['....#', '...%%%'], floor: hall(10, 2) });

  test('B3.1 sight is given from any space, and the hero’s old place does not block it', () => {
    const { table, view, hero } = board();
    const sight = sightFrom(view, table.cell(6, 0), hero);
    expect(sight).toContain(table.cell(4, 0));
    expect(sight).not.toContain(table.cell(3, 0));
    expect(sightFrom(view, table.cell(6, -1), hero)).toEqual([]);
  });

  test('B3.2 B4.4 the ruler gives the range, and the movement with mud at 2', () => {
    const { table, view, hero } = board();
    const { line, walk } = rulerFrom(view, table.cell(2, 0), hero)(table.cell(6, 0));
    expect([line.range, line.blockedAt !== null, walk]).toEqual([4, true, 1 + 2 + 1 + 1]);
  });
});

describe('a click on a target', () => {
  const firstAttack = (table, id) => table.offers('attack').find(({ figureId }) => figureId === id);

  test.each([
    [0, 4],
    [8, 4],
  ])('strikes from the side that a second monster, on row %i, cannot reach', (row, targetRow) => {
    const table = new TestTable({
      floor: hall(14, 9),
      party: { mordrog: { at: [2, 4], items: ['sword'] }, silhouette: { at: [0, 4] } },
      monsters: [
        { kind: 'beastman', at: [6, targetRow] },
        { kind: 'beastman', at: [5, row] },
      ],
      // Mud leaves the second monster 2 spaces of its 4.
      terrain: [...Array(9).keys()].map((y) => (Math.abs(y - row) < 3 ? '%'.repeat(14) : '')),
    }).play('mordrog', 'advance');
    const target = table.state.monsters.find(({ place }) => place.cell === table.cell(6, 4));
    const { route } = firstAttack(table, target.id);
    expect(route.fatigue).toBe(0);
    expect(Math.abs(Math.round((route.steps.at(-1)[0] - table.cell(5, row)) / 2048))).toBeGreaterThan(3);
  });

  test('V1.2 takes a weapon that needs no fatigue before one that does', () => {
    const table = new TestTable({
      party: { mordrog: { at: [0, 0], items: ['sword', 'crossbow'] }, silhouette: { at: [0, 5] } },
      monsters: [{ kind: 'beastman', at: [2, 0] }],
    }).play('mordrog', 'battle');
    expect(table.offers('attack').map(({ route }) => route?.fatigue ?? 0)).toEqual([0, 1]);
  });
});
