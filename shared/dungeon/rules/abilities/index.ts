import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { Ability } from './ability.ts';
import { bash } from './bash.ts';
import { bloodTrade } from './blood-trade.ts';
import { falconer } from './falconer.ts';
import { knockback } from './knockback.ts';
import { leech } from './leech.ts';
import { morph } from './morph.ts';
import { swallow } from './swallow.ts';
import { telekinesis } from './telekinesis.ts';
import { undying } from './undying.ts';

/** The abilities that need code, but for the templates in `areas.ts`. The others are rows of `ABILITY_ROWS`. */
export const CODED_ABILITIES: Partial<Record<AbilityId, Ability>> = {
  bash,
  bloodTrade,
  falconer,
  knockback,
  leech,
  morph,
  swallow,
  telekinesis,
  undying,
};
