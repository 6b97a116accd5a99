import type { FeatMoment } from '../../model/content/feat-schema.ts';
import type { Effect, Stake } from '../../model/effects.ts';
import type { Hero } from '../../model/state.ts';

export const NO_STAKE: Stake = { unless: [], instead: [] };

/** Gives each of these heroes in turn the chance to play a feat, before what is at stake happens. */
export function featWindows(heroes: readonly Hero[], moment: FeatMoment, stake: Stake): Effect[] {
  return heroes
    .filter(({ feats }) => feats.length > 0)
    .reduceRight<Effect[]>(
      (unless, hero) => [{ kind: 'feat.window', heroId: hero.id, moment, stake: { ...stake, unless } }],
      stake.unless,
    );
}
