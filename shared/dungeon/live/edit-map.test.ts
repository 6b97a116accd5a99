import { describe, expect, test } from 'vitest';
import { cellAt } from '../../grid/cell.ts';
import { findingsOf } from '../authoring/editor/findings.ts';
import type { Kit } from '../authoring/editor/tool.ts';
import type { ToolName } from '../authoring/editor/tools.ts';
import { dungeonGame } from '../game.ts';
import type { Point } from '../model/scenario/vocabulary.ts';
import { type Sketch, TestTable } from '../testing/table.ts';
import { standingDungeon, wholeDungeon } from './standing.ts';
import { editCommand, toolCommand } from './testing/rulings.ts';

type Stroke = [tool: ToolName, kit: Partial<Kit>, ...places: Point[]];

/** A hall, and behind its door a crypt with the boss who must be slain. */
function dungeon(more: Sketch = {}): TestTable {
  return new TestTable({
    floor: ['aaaabbb', 'aaaabbb', 'aaaabbb', 'aaaabbb'],
    start: [0, 1, 2, 3].map((row) => [0, row]),
    walls: [{ from: [4, 1], to: [4, 4] }],
    doors: [{ from: [4, 0], to: [4, 1] }],
    monsters: [{ kind: 'beastman', at: [6, 3], boss: 'chief' }],
    bosses: { chief: { name: { en: 'Chief' } } },
    objectives: [{ text: { en: 'Slay' }, goal: { kind: 'slay', boss: 'chief' } }],
    ...more,
  });
}

const use = (table: TestTable, ...stroke: Stroke) =>
  table.do(toolCommand(table.state, ...stroke), 'overlord');
const refusalOf = (table: TestTable, ...stroke: Stroke) =>
  table.refusal(toolCommand(table.state, ...stroke), 'overlord');

/** All that the heroes' screens have been given. */
const heard = (table: TestTable): string =>
  JSON.stringify(
    ['heroes', 'table', 'spectator'].map((seat) => [
      table.view(seat),
      dungeonGame.eventsFor(table.events, seat),
    ]),
  );

describe('what the heroes cannot see', () => {
  const NORTH_ROOM: Stroke = ['room', {}, [-2, -4], [3, -1]];

  test.each<[string, Stroke[]]>([
    ['a room against their wall, past the north-west corner of the map', [NORTH_ROOM]],
    ['a secret door to it', [NORTH_ROOM, ['door', { door: 'secret' }, [2, -0.1]]]],
    ['a secret passage', [['passage', {}, [2, 4], [2, 8]]]],
    ['a trap at their feet', [['trap', { trap: 'caveIn' }, [1, 1]]]],
    [
      'a key, terrain and a boss in the crypt',
      [
        ['treasure', { treasure: 'key' }, [5, 1]],
        ['terrain', {}, [5, 2]],
        ['boss', { monster: 'skeleton' }, [6, 0]],
      ],
    ],
    ['floor taken from the crypt', [['erase', {}, [6, 0], [6, 1]]]],
  ])('%s changes no byte of their views or of their log', (_, strokes) => {
    const table = dungeon().play('mordrog', 'advance');
    const [known, seen] = [heard(table), JSON.stringify(table.view('overlord'))];
    for (const stroke of strokes) use(table, ...stroke);
    expect(heard(table)).toBe(known);
    expect(JSON.stringify(table.view('overlord'))).not.toBe(seen);
    expect(table.logged('log.referee.edits')).toHaveLength(strokes.length);
  });

  test('V3.3: a new room is laid with its monster and its chest once its new door is opened', () => {
    const table = dungeon();
    use(table, ...NORTH_ROOM);
    use(table, 'monster', { monster: 'skeleton' }, [3, -4]);
    use(table, 'treasure', { treasure: 'chest' }, [-2, -4]);
    use(table, 'door', {}, [0, -0.1]);
    expect([table.explored, table.logged('log.referee.map').length]).toEqual(['a', 1]);

    table.play('mordrog', 'advance').do({ type: 'door', door: table.doorId(1), open: true });
    expect(table.explored).toBe('ac');
    expect(table.monster()).toMatchObject({ kind: 'skeleton', place: { cell: cellAt(3, -4) } });
    expect(table.view('heroes').map.treasure).toMatchObject([{ kind: 'chest', cell: cellAt(-2, -4) }]);
    expect(table.hero('mordrog').place.cell).toBe(cellAt(0, 0));
  });

  test('floor painted onto a closet is as hidden as the closet', () => {
    const table = dungeon({
      floor: ['aaaabbb', 'aaaabbb', 'aaaabbb', 'aaaabbb', '..a'],
      doors: [
        { from: [2, 4], to: [3, 4], kind: 'secret' },
        { from: [4, 0], to: [4, 1] },
      ],
    });
    const known = heard(table);
    use(table, 'floor', {}, [2, 4], [2, 6]);
    expect(heard(table)).toBe(known);
    table.do({ type: 'referee.setDoor', door: table.doorId(), to: 'open' }, 'overlord');
    expect(table.view('heroes').map.tiles[0].cells).toContain(cellAt(2, 6));
  });

  test('only the seat behind the curtain edits, and the others learn nothing by trying', () => {
    const table = dungeon();
    const edits = [toolCommand(table.state, ...NORTH_ROOM), toolCommand(table.state, 'erase', {}, [6, 3])];
    expect(edits.map((edit) => table.refusal(edit, 'table'))).toEqual([
      'refuse.behindCurtain',
      'refuse.behindCurtain',
    ]);
    expect(table.refusal(edits[0], 'guestOverlord')).toBe('refuse.hostOnly');
  });
});

describe('what play has changed', () => {
  const FURNISHED = {
    treasure: [{ kind: 'gold', at: [1, 0] }],
    traps: [
      { kind: 'caveIn', at: [5, 1] },
      { kind: 'blades', at: [5, 2], to: [6, 2] },
    ],
  };

  test('stays as it is: gold taken, a door opened, monsters woken', () => {
    const table = dungeon(FURNISHED).play('mordrog', 'run').walk([1, 0], [2, 0], [3, 0]);
    table.do({ type: 'door', door: table.doorId(), open: true });
    const { monsters } = table.state;
    use(table, 'room', {}, [0, 4], [3, 6]);
    expect(table.state).toMatchObject({ treasure: [], doors: [{ open: true }], monsters });
    expect(standingDungeon(table.state).monsters).toEqual([]);

    const draft = wholeDungeon(table.state);
    expect(draft).toMatchObject({ ...FURNISHED, doors: [{ open: false }], monsters: [{ boss: 'chief' }] });
    expect(Object.keys(draft.tiles)).toEqual(['a', 'b', 'c']);
  });

  test('new gold where gold was taken is one pile, in the game and in the draft', () => {
    const table = dungeon(FURNISHED).play('mordrog', 'run').walk([1, 0], [2, 0]);
    use(table, 'treasure', { treasure: 'gold' }, [1, 0]);
    expect(table.state.treasure).toHaveLength(1);
    const draft = wholeDungeon(table.state);
    expect(draft.treasure).toHaveLength(1);
    expect(findingsOf(draft, table.state.setup.pack).filter(({ severity }) => severity === 'error')).toEqual(
      [],
    );
  });

  test('the traps after an erased one still find their own entries', () => {
    const table = use(dungeon(FURNISHED), 'erase', {}, [5, 1]);
    const [trap] = table.state.traps;
    expect([table.state.traps.length, table.state.setup.scenario.traps[trap.spec].kind]).toEqual([
      1,
      'blades',
    ]);
  });

  test('a monster put on explored floor comes into play at once, and once only', () => {
    const table = use(dungeon(), 'monster', { monster: 'skeleton' }, [2, 2]);
    use(table, 'decor', {}, [1, 1]);
    expect(table.state.monsters.map(({ id, kind }) => [id, kind])).toEqual([['m#1', 'skeleton']]);
  });

  test('an object put on explored floor is found at once, keeps its floor, and raises the draft’s version', () => {
    const table = use(dungeon(), 'object', {}, [2, 2]);
    expect(table.state.objects).toMatchObject([{ cell: cellAt(2, 2), fate: 'whole' }]);
    expect(refusalOf(table, 'erase', {}, [2, 2])).toBe('refuse.edit.buried');
    expect(wholeDungeon(table.state).formatVersion).toBe(2);
  });

  test('a door that is given a key is locked', () => {
    const table = dungeon();
    const keys = [{ id: 'red', name: { en: 'Red' }, colour: '#ff0000' }];
    const lock = editCommand(table.state, ({ scenario }) => ({
      scenario: { ...scenario, keys, doors: [{ ...scenario.doors[0], key: 'red' }] },
      selection: null,
    }));
    expect(table.do(lock, 'overlord').view('heroes').map.doors).toMatchObject([
      { lock: { colour: '#ff0000' } },
    ]);
  });
});

describe('an edit that would break the game', () => {
  const beast = {
    monsters: [
      { kind: 'beastman', at: [6, 3], boss: 'chief' },
      { kind: 'ogre', at: [2, 2] },
    ],
  };

  test.each<[string, Stroke, string]>([
    ['rock under a figure', ['erase', {}, [3, 3]], 'refuse.edit.buried'],
    ['rubble under a figure', ['terrain', { terrain: 'rubble' }, [2, 2]], 'refuse.edit.buried'],
    ['a wall through a figure', ['wall', {}, [3.01, 2.01], [3.01, 3.99]], 'refuse.edit.buried'],
    ['no boss to slay', ['erase', {}, [6, 3]], 'refuse.edit.quest'],
    ['rubble under a waiting monster', ['terrain', { terrain: 'rubble' }, [6, 3]], 'refuse.edit.fault'],
    ['a monster half in the rock', ['monster', { monster: 'ogre' }, [6, 0]], 'refuse.edit.fault'],
  ])('is refused with its cause: %s', (_, stroke, cause) => {
    expect(refusalOf(dungeon(beast), ...stroke)).toBe(cause);
  });

  test('moving a chest that the heroes have just taken is refused', () => {
    const table = dungeon({ treasure: [{ kind: 'gold', at: [1, 0] }] });
    const move = toolCommand(table.state, 'select', {}, [1, 0], [2, 2]);
    expect(table.refusal(move, 'overlord')).toBeNull();
    expect(table.play('mordrog', 'run').walk([1, 0]).refusal(move, 'overlord')).toBe('refuse.edit.stale');
  });

  test('the floor under an object that has been found cannot be erased', () => {
    const idol = { id: 'idol', name: { en: 'Idol' }, icon: 'star-altar', at: [2, 2], portable: true };
    expect(refusalOf(dungeon({ formatVersion: 2, objects: [idol] }), 'erase', {}, [2, 2])).toBe(
      'refuse.edit.object',
    );
  });

  test('in mid-attack, only what is unexplored may change', () => {
    const table = dungeon(beast).play('mordrog', 'advance').walk([1, 1]).attack('m#1');
    expect(refusalOf(table, 'terrain', {}, [2, 0])).toBe('refuse.edit.midAction');
    const { question } = table.state;
    expect(use(table, 'room', {}, [8, 0], [10, 3]).state.question).toEqual(question);
  });

  test('a sheet that the map does not fit on is refused', () => {
    const floor = [{ at: [0, 0] as Point, mark: 'a' }];
    expect(
      dungeon().refusal({ type: 'referee.editMap', edit: { origin: [510, 0], floor } }, 'overlord'),
    ).toBe('refuse.edit.offSheet');
  });
});
