import { describe, expect, test } from 'vitest';
import { hall, TestTable } from '../../testing/table.ts';

const zones = (...rows) =>
  rows.flatMap((row) => hall(1, 6).map(() => [...row].map((key) => key.repeat(6)).join('')));

/** Four zones, a to d, with the heroes in the first. Silhouette's speed is 5. */
const wild = (more = {}) =>
  new TestTable({
    outdoor: true,
    floor: zones('ab', 'cd'),
    party: { silhouette: { at: [2, 2], items: ['bow'] }, mordrog: { at: [1, 1] } },
    ...more,
  });
const TO_EDGE = [
  [3, 2],
  [4, 2],
  [5, 2],
];
const TO_CORNER = [
  [3, 3],
  [4, 4],
  [5, 5],
];
const LOOK = { type: 'look' };

describe('exploring', () => {
  test('V8.3 sight reveals nothing, nor does passing along an edge', () => {
    expect(
      wild()
        .play('silhouette', 'run')
        .walk(...TO_EDGE, [5, 3], [4, 3])
        .endTurn().explored,
    ).toBe('a');
  });

  test('V8.3 a zone is revealed when movement runs out on its edge, or the turn ends there', () => {
    const table = wild()
      .play('silhouette', 'advance')
      .walk(...TO_EDGE);
    expect(table.explored).toBe('a');
    expect(table.endTurn().explored).toBe('ab');
    expect(
      wild()
        .play('silhouette', 'advance')
        .walk(...TO_EDGE, [5, 3], [5, 4]).explored,
    ).toBe('ab');
  });

  test('V8.3 stopping to look gives up the rest of the move, and the offer of a move says what it would reveal', () => {
    const table = wild().play('silhouette', 'run');
    const revealsAt = (x, y) =>
      table.offers('move').find(({ cells }) => cells[0] === table.cell(x, y)).reveals;
    expect([revealsAt(5, 2), revealsAt(4, 2), revealsAt(0, 2)]).toEqual([true, undefined, undefined]);
    expect([table.walk(...TO_EDGE).do(LOOK).explored, table.offers('move')]).toEqual(['ab', []]);
  });

  test('V8.4 on a corner the hero picks one of two zones, and gets no second that turn', () => {
    const table = wild()
      .play('silhouette', 'run')
      .walk(...TO_CORNER)
      .do(LOOK);
    expect(table.offers('choose').map(({ label }) => label.params.heading)).toEqual(['east', 'south']);
    expect(table.choose([5, 6]).refusal(LOOK)).toBe('refuse.oneZone');
    expect(table.endTurn().explored).toBe('ac');
  });

  test('V8.5 the zone on the diagonal is not revealed from a corner, though figures cross it once it is', () => {
    const table = wild()
      .play('silhouette', 'run')
      .walk(...TO_CORNER)
      .endTurn()
      .choose([6, 5])
      .nextRound();
    expect(table.play('silhouette').endTurn().nextRound().play('silhouette').endTurn().explored).toBe('abc');
    table.do({ type: 'referee.setTile', at: table.cell(6, 6), revealed: true }).nextRound();
    expect(table.play('silhouette', 'run').walk([6, 6]).pointOf('silhouette')).toEqual([6, 6]);
  });

  test('V8.6 fog marks the zones left to explore that share a side with explored ground', () => {
    const table = wild();
    const along = [0, 1, 2, 3, 4, 5];
    expect(table.view().map.fog).toEqual([
      ...along.map((y) => table.cell(6, y)),
      ...along.map((x) => table.cell(x, 6)),
    ]);
  });

  test('V8.7 Knockback cannot put a hero where a zone would be revealed', () => {
    const table = wild({ monsters: [{ kind: 'ogre', at: [3, 0] }] }).suffer('silhouette', '0/4 1/1 3/0');
    const lands = (x, y) => table.offers('choose').some(({ cells }) => cells?.[0] === table.cell(x, y));
    expect([lands(4, 2), lands(0, 2), lands(5, 2), lands(2, 5)]).toEqual([true, true, false, false]);
  });

  test('V8.8 a wandering monster arrives at the start, as indoors', () => {
    const table = wild({ wanderers: [{ kind: 'beastman' }] })
      .play('silhouette', 'run')
      .walk([3, 3])
      .endTurn();
    table.do({ type: 'referee.setThreat', value: 12 });
    expect([table.pointOf('m#1'), table.state.threat, table.state.turn.figureId]).toEqual([[2, 2], 0, 'm#1']);
  });
});

describe('ambushes', () => {
  const lurking = (at) => wild({ traps: [{ kind: 'ambush', at, monster: 'beastman' }] });
  const sprung = (table) => table.play('silhouette', 'run').walk([3, 3], [3, 4], [2, 4]);

  test('V8.1 it springs beside a hero, on the overlord’s choice of space; it acts at once, and the hero goes on', () => {
    const table = sprung(lurking([4, 4]));
    expect([table.pointOf('silhouette'), table.state.question.side]).toEqual([[3, 3], 'overlord']);
    expect(() => table.choose([2, 3])).toThrow('no answer');
    table.choose([4, 3]).attack('silhouette').roll('2/2 3/0').endTurn();
    // 2 + 2 damage is 3 past her armour.
    expect([table.hero('silhouette').life, table.view().turn]).toMatchObject([
      10,
      { figureId: 'silhouette', movement: 9 },
    ]);
  });

  test('V8.1 an ambush that downs the moving hero ends her turn, and the next hero plays', () => {
    const table = lurking([4, 4]);
    table.hero('silhouette').life = 1;
    sprung(table).choose([4, 3]).attack('silhouette').roll('2/2 3/0').endTurn();
    expect([table.hero('silhouette').life, table.state.phase, table.state.turn.figureId]).toEqual([
      0,
      'heroes',
      'mordrog',
    ]);
  });

  test('V8.1 one in an unexplored zone waits until that zone is revealed', () => {
    const table = lurking([6, 2])
      .play('silhouette', 'run')
      .walk(...TO_EDGE);
    expect([table.topic, table.do(LOOK).topic]).toEqual([undefined, 'ambush']);
  });

  test('V8.2 a search resolves as the heroes’ turn starts; the searcher places the ambusher, and the heroes act first', () => {
    const table = lurking([4, 4]).play('silhouette', 'ready').order('searchTraps').nextRound();
    expect(table.state).toMatchObject({
      round: 2,
      turn: null,
      question: { side: 'heroes', figureId: 'silhouette' },
    });
    table.choose([5, 4]);
    expect([table.pointOf('m#1'), table.view().waitingFor, table.state.traps]).toEqual([
      [5, 4],
      'heroes',
      [],
    ]);
  });
});
