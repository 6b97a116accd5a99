import type { AttackType } from './content/vocabulary.ts';

/** How the automatic overlord plays a kind of monster. No rule reads it. */
export const TEMPERAMENTS = ['swarm', 'skirmish', 'guard', 'hunt'] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

/** Kept apart from the cards, since a saved game holds its own copy of those, which may predate temperaments. */
const BOX_MONSTERS: Partial<Record<Temperament, readonly string[]>> = {
  guard: ['ogre', 'giant', 'troll', 'golem', 'naga'],
  hunt: ['razorwing', 'bloodApe', 'deepElf', 'wendigo', 'baneSpider', 'manticore', 'shade'],
};

/** A kind that names none swarms if it fights hand to hand, and skirmishes otherwise. */
export function temperamentOf(kind: {
  id: string;
  attack: AttackType;
  temperament?: Temperament;
}): Temperament {
  const usual = TEMPERAMENTS.find((temperament) => BOX_MONSTERS[temperament]?.includes(kind.id));
  return kind.temperament ?? usual ?? (kind.attack === 'melee' ? 'swarm' : 'skirmish');
}
