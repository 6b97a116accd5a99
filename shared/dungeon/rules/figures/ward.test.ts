import { expect, test } from 'vitest';
import { duel } from '../../testing/table.ts';

/** Silhouette has 12 life, and Corbin 8. */
const cloaked = (more, hero = 'silhouette') =>
  duel(hero, ['mistCloak'], {}, { monsters: [], ...more }).play(hero, 'run');
const her = (table) => table.hero('silhouette');

test('V6.3 V5.1 a cloak rolls a die for each wound of a spiked pit', () => {
  const table = cloaked({ traps: [{ kind: 'spikedPit', at: [1, 0] }] })
    .walk([1, 0])
    .roll('enh');
  expect(table.dice).toHaveLength(2);
  expect(her(table.roll('surge blank')).life).toBe(11);
});

test('V6.3 V5.2 it rolls for the wounds of a cave-in, and the hero still leaves the rubble', () => {
  const table = cloaked({ traps: [{ kind: 'caveIn', at: [1, 0] }] }).walk([1, 0]);
  table.roll('surge enh enh enh').choose([1, 1]).roll('surge surge enh');
  expect([her(table).life, table.pointOf('silhouette')]).toEqual([11, [1, 1]]);
});

test('V6.3 V5.4 it rolls in each space of lava, before the hero walks on, and stops no token', () => {
  const table = cloaked({ terrain: ['.^^'] }).walk([1, 0], [2, 0], [3, 0]);
  expect(table.pointOf('silhouette')).toEqual([1, 0]);
  expect(her(table.roll('surge').roll('blank'))).toMatchObject({ life: 11, tokens: { burn: 2 } });
  expect(table.pointOf('silhouette')).toEqual([3, 0]);
});

test('V6.3 V1.7 a hero whom the cloak fails falls where she was hurt', () => {
  const table = cloaked({ terrain: ['.^'] });
  her(table).life = 1;
  table.walk([1, 0], [2, 0]).roll('blank');
  expect([her(table).life, her(table).tokens, table.pointOf('silhouette')]).toEqual([0, {}, [1, 0]]);
});

test('V6.3 V7.8 Corbin takes nothing from a trap that his cloak has cancelled, and at least 1 otherwise', () => {
  const lifeAfter = (faces) =>
    cloaked({ traps: [{ kind: 'spikedPit', at: [1, 0] }] }, 'corbin')
      .walk([1, 0])
      .roll('enh')
      .roll(faces)
      .hero('corbin').life;
  expect(['surge surge', 'surge blank', 'blank blank'].map(lifeAfter)).toEqual([8, 7, 7]);
});

test('V6.3 it rolls against bleeding', () => {
  const table = duel('silhouette', ['mistCloak'], {}, { monsters: [] });
  her(table).tokens = { bleed: 1 };
  expect(her(table.play('silhouette').roll('2/2').roll('surge enh')).life).toBe(11);
});

test('V6.3 V6.8 it rolls against the extra wound of Leech too', () => {
  const table = duel('silhouette', ['mistCloak'], { kind: 'ferrox', master: true });
  her(table).fatigue = 0;
  // 5 damage less 2 armour is 2 wounds by the steps.
  table.suffer('silhouette', '0/4 1/1 blank').roll('blank blank');
  expect(her(table.roll('surge')).life).toBe(10);
});
