import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/generator-bands.ts';
import * as fr from '../../../locales/fr/authoring/generator-bands.ts';

const phrases = catalogue({ en, fr });

/** Monsters that keep company, by their ids in the core pack. */
export interface Band {
  /** Each fills one space, so any map has room for them. */
  minions: readonly string[];
  elites: readonly string[];
  /** For copper, silver and gold. */
  leaders: readonly [string, string, string];
  leaderNames: readonly Phrase[];
}

export const BANDS: readonly Band[] = [
  {
    minions: ['kobold', 'beastman'],
    elites: ['bloodApe', 'razorwing', 'hellHound'],
    leaders: ['ogre', 'troll', 'giant'],
    leaderNames: phrases.leaders.brutes,
  },
  {
    minions: ['skeleton', 'ferrox'],
    elites: ['sorcerer', 'darkPriest', 'shade'],
    leaders: ['naga', 'chaosBeast', 'demon'],
    leaderNames: phrases.leaders.undead,
  },
  {
    minions: ['kobold', 'lavaBeetle'],
    elites: ['hellHound', 'sorcerer', 'deepElf'],
    leaders: ['ogre', 'golem', 'dragon'],
    leaderNames: phrases.leaders.fire,
  },
  {
    minions: ['beastman', 'skeleton'],
    elites: ['medusa', 'razorwing', 'ferrox'],
    leaders: ['wendigo', 'manticore', 'iceWyrm'],
    leaderNames: phrases.leaders.wilds,
  },
];
