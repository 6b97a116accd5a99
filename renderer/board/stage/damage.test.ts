import { expect, test } from 'vitest';
import { damageBetween } from './damage.ts';

const at = (name, x, y, side = 1) => ({
  look: `${name} ${x} ${y}`,
  box: { x, y, width: side, height: side },
});
const ground = at('ground', 0, 0, 20);

test('two like frames differ nowhere', () => {
  expect(damageBetween([ground, at('hero', 2, 2)], [ground, at('hero', 2, 2)])).toBeNull();
});

test('a figure that moves spoils where it was and where it is, and not the ground or the others', () => {
  const before = [ground, at('hero', 2, 2), at('ogre', 15, 15)];
  const after = [ground, at('hero', 4, 3), at('ogre', 15, 15)];
  expect(damageBetween(before, after)).toEqual({ x: 2, y: 2, width: 3, height: 2 });
});

test('two that change ranks are both redrawn', () => {
  const [hero, mist] = [at('hero', 2, 2), at('mist', 2, 2, 2)];
  expect(damageBetween([ground, hero, mist], [ground, mist, hero])).toEqual(mist.box);
});

test('a second copy of a translucent mark is a change', () => {
  const mark = at('mark', 5, 5);
  expect(damageBetween([ground, mark], [ground, mark, mark])).toEqual(mark.box);
  expect(damageBetween([ground, mark, mark], [ground, mark])).toEqual(mark.box);
});
