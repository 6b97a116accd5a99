import type { Phrase } from '../../core/text.ts';
import type { AbilityId } from '../model/content/vocabulary.ts';
import { attacks } from './ability-texts/attacks.ts';
import { bonuses } from './ability-texts/bonuses.ts';
import { defences } from './ability-texts/defences.ts';
import { heroic } from './ability-texts/heroic.ts';
import { onHit } from './ability-texts/on-hit.ts';
import { presence } from './ability-texts/presence.ts';
import { treasures } from './ability-texts/treasures.ts';

/** ICU patterns, each of which may use {rank}. */
export const abilityText: Record<AbilityId, { name: Phrase; description: Phrase }> = {
  ...bonuses,
  ...onHit,
  ...attacks,
  ...defences,
  ...presence,
  ...heroic,
  ...treasures,
};
