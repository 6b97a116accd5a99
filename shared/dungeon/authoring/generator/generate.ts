import type { Pack } from '../../model/content/schema.ts';
import { type Scenario, scenarioSchema } from '../../model/scenario/schema.ts';
import { Chance } from './chance.ts';
import { drawDungeon } from './dungeon.ts';
import { lockLair } from './lock.ts';
import { type GeneratorOptions, MAX_SEED } from './options.ts';
import { LEADER, stock } from './stock.ts';
import { tellTale } from './tale.ts';
import { drawWilderness } from './wilderness.ts';

/** Stands in for each text until the map has a boss to tell of. */
const UNTOLD = { en: '…' };

/** A stocked dungeon or wilderness. The same options give the same scenario, and the level does not change the map. */
export function generateScenario({ seed, size, outdoor, level }: GeneratorOptions, pack: Pack): Scenario {
  const chance = new Chance(seed);
  const empty = scenarioSchema.parse({
    formatVersion: 1,
    id: [outdoor ? 'wilds' : 'dungeon', seed, size, level].join('-'),
    version: '1.0',
    author: 'Oubliette',
    licence: 'MIT',
    levels: { min: level, max: level },
    icon: outdoor ? 'forest' : 'dungeon-gate',
    outdoor,
    title: UNTOLD,
    summary: UNTOLD,
    story: { intro: UNTOLD, victory: UNTOLD, defeat: UNTOLD },
    objectives: [{ text: UNTOLD, goal: { kind: 'slay', boss: LEADER } }],
    ...(outdoor ? drawWilderness : drawDungeon)(size, chance),
  });
  const stocked = stock(empty, { seed: chance.between(0, MAX_SEED), level, pack });
  const tale = tellTale(outdoor, stocked.bosses[LEADER]?.name ?? UNTOLD, chance);
  return { ...(outdoor ? stocked : lockLair(stocked)), ...tale };
}
