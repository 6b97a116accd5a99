import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's state, as plain data that is saved with the game. */
export type RandomState = number[];

export function seededRandom(seed: number): RandomState {
  const generator = xoroshiro128plus(seed);
  // The first numbers from nearby seeds are alike until the generator has jumped.
  generator.jump();
  return [...generator.getState()];
}

/** A whole number from 0 to `count` - 1. It moves the holder's generator on. */
export function randomBelow(holder: { random: RandomState }, count: number): number {
  const generator = xoroshiro128plusFromState(holder.random);
  const value = uniformInt(generator, 0, count - 1);
  holder.random = [...generator.getState()];
  return value;
}
