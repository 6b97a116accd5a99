import type { Bilingual } from '../core/text.ts';

/** Monsters that keep company, by their ids in the core pack. */
export interface Band {
  /** Each fills one space, so any map has room for them. */
  minions: readonly string[];
  elites: readonly string[];
  /** For copper, silver and gold. */
  leaders: readonly [string, string, string];
  leaderNames: readonly Bilingual[];
}

const name = (en: string, fr: string): Bilingual => ({ en, fr });

export const BANDS: readonly Band[] = [
  {
    minions: ['kobold', 'beastman'],
    elites: ['bloodApe', 'razorwing', 'hellHound'],
    leaders: ['ogre', 'troll', 'giant'],
    leaderNames: [
      name('Old Gristle', 'Vieux-Tendon'),
      name('King Crumb', 'Roi Miette'),
      name('Seven-Suppers', 'Sept-Soupers'),
    ],
  },
  {
    minions: ['skeleton', 'ferrox'],
    elites: ['sorcerer', 'darkPriest', 'shade'],
    leaders: ['naga', 'chaosBeast', 'demon'],
    leaderNames: [
      name('Dame Vespers', 'Dame Vêpres'),
      name('Brother Hush', 'Frère Chut'),
      name('Last-Rites', 'Viatique'),
    ],
  },
  {
    minions: ['kobold', 'lavaBeetle'],
    elites: ['hellHound', 'sorcerer', 'deepElf'],
    leaders: ['ogre', 'golem', 'dragon'],
    leaderNames: [name('Clinker', 'Mâchefer'), name('Mother Tinder', 'Mère Amadou'), name('Soot', 'Suie')],
  },
  {
    minions: ['beastman', 'skeleton'],
    elites: ['medusa', 'razorwing', 'ferrox'],
    leaders: ['wendigo', 'manticore', 'iceWyrm'],
    leaderNames: [
      name('Long-Hunger', 'Longue-Faim'),
      name('Chilblain', 'Engelure'),
      name('Aunt Bramble', 'Tante Ronce'),
    ],
  },
];
