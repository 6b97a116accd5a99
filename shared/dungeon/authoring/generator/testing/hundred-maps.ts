import { type GeneratorOptions, MIN_SIZE } from '../options.ts';

/** Every level, sizes from 18 to 42, and three wildernesses in ten. */
export const HUNDRED_MAPS: GeneratorOptions[] = Array.from({ length: 100 }, (_, seed) => ({
  seed,
  size: MIN_SIZE + ((seed * 7) % 25),
  outdoor: [1, 4, 7].includes(seed % 10),
  level: 1 + (seed % 6),
}));
