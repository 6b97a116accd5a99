import { createHash, randomInt } from 'node:crypto';

export const SEED_LIMIT = 2 ** 31;

/** The seed for the step that makes that revision of a game. Revision 0 is its start. */
export type SeedSource = (revision: number) => number;

export const randomSeeds: SeedSource = () => randomInt(SEED_LIMIT);

/** Repeatable, even across a restart. No revision is reused, so neither is a seed. */
export function fixedSeeds(seed: number): SeedSource {
  return (revision) => {
    if (revision === 0) return seed;
    return createHash('sha256').update(`${seed}:${revision}`).digest().readUInt32BE() % SEED_LIMIT;
  };
}

/** No dice are ever seeded from a revision below 0, so this tells a bot nothing of them. */
export const botSeed = (seeds: SeedSource, revision: number): number => seeds(-1 - revision);
