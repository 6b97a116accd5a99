import { expect, test } from 'vitest';
import { corePack } from '../model/content/core-pack.ts';
import { attacksIn } from './attacks.ts';
import { luckOf } from './luck.ts';

const red = [
  { miss: true },
  { damage: 1 },
  { damage: 1 },
  { damage: 2 },
  { damage: 2 },
  { damage: 3, surges: 1 },
];
const black = [{}, {}, {}, { surges: 1 }, { enhancements: 1 }, { enhancements: 1 }];
const FACES = { ...corePack.dice, red, black };
const roll = (redFace, blackFace) => [
  { die: 'red', face: redFace },
  { die: 'black', face: blackFace },
];

test('luck sets the marks rolled against the mean of the same dice, and an X counts for nothing', () => {
  // Five throws in six show 2 marks on average on the red die, and half a mark on the black.
  const luck = luckOf(FACES, [roll(0, 5), roll(5, 3), roll(1, 0)]);
  expect(luck).toMatchObject({ rolls: 3, misses: 1, marks: 6 });
  expect(luck.expectedMisses).toBeCloseTo(0.5);
  expect(luck.expectedMarks).toBeCloseTo(3 * (5 / 6) * 2.5);
});

test('the share of games that did worse is near the true one', () => {
  const best = Array(4).fill(roll(5, 5));
  const plain = Array(8).fill(roll(1, 5));
  // Over 12 throws the mean is 25 and the variance 24.9, so 36 marks lie 2.2 deviations above it.
  expect(luckOf(FACES, [...best, ...plain]).luckierThan).toBeCloseTo(0.986, 1);
  expect(luckOf(FACES, Array(12).fill(roll(0, 0))).luckierThan).toBeLessThan(0.01);
});

test('an attack has its first dice and the wounds of its enemies, and not those of a trap met afterwards', () => {
  const state = { setup: { pack: corePack }, heroes: [{ id: 'ann' }], escorts: [] };
  const cue = (more) => ({ key: 'cue', cue: more });
  const wound = (who, change) => ({
    key: 'log.wounded',
    params: { who },
    cue: { kind: 'life', figureId: who, change },
  });
  const events = [
    { key: 'log.attacks', params: { who: 'ogre' }, cue: { kind: 'attack', figureId: 'ogre' } },
    cue({ kind: 'roll', dice: [{ die: 'black', face: 1 }] }),
    cue({ kind: 'roll', dice: roll(2, 2) }),
    cue({ kind: 'roll', dice: roll(4, 2) }),
    wound('ann', -3),
    wound('kobold', -5),
    cue({ kind: 'trap' }),
    wound('ann', -9),
  ];
  expect(attacksIn([{ state, events }])).toEqual([
    {
      step: 0,
      side: 'overlord',
      who: 'ogre',
      dice: roll(2, 2),
      wounds: [{ whom: 'ann', amount: 3, step: 0 }],
    },
  ]);
});
