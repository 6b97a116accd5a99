import type { Bilingual } from '../../shared/core/text.ts';
import type { Tally } from '../../shared/editor/losses.ts';

export const lossWords = {
  removed: { en: 'Removed: {things}.', fr: 'Retiré\u00a0: {things}.' },
  more: { en: '{count} more', fr: '{count} de plus' },
  undo: { en: 'Put back', fr: 'Remettre' },
} satisfies Record<string, Bilingual>;

const plural = (one: string, many: string): string => `{count, plural, one {# ${one}} other {# ${many}}}`;
const counted = (en: [string, string], fr: [string, string]): Bilingual => ({
  en: plural(...en),
  fr: plural(...fr),
});

export const tallyWords: Record<Tally, Bilingual> = {
  floor: counted(['space of floor', 'spaces of floor'], ['case de sol', 'cases de sol']),
  terrain: counted(['space of terrain', 'spaces of terrain'], ['case de terrain', 'cases de terrain']),
  doors: counted(['door', 'doors'], ['porte', 'portes']),
  walls: counted(['length of wall', 'lengths of wall'], ['pan de mur', 'pans de mur']),
  start: counted(['start space', 'start spaces'], ['case de départ', 'cases de départ']),
  stairs: counted(['staircase', 'staircases'], ['escalier', 'escaliers']),
  monsters: counted(['monster', 'monsters'], ['monstre', 'monstres']),
  spawns: counted(
    ['monster of a trigger', 'monsters of triggers'],
    ['monstre de déclencheur', 'monstres de déclencheurs'],
  ),
  treasure: counted(['treasure', 'treasures'], ['trésor', 'trésors']),
  traps: counted(['trap', 'traps'], ['piège', 'pièges']),
  decor: counted(['piece of scenery', 'pieces of scenery'], ['décor', 'décors']),
  regions: counted(['region', 'regions'], ['secteur', 'secteurs']),
  objectives: counted(['objective', 'objectives'], ['objectif', 'objectifs']),
  triggers: counted(['trigger', 'triggers'], ['déclencheur', 'déclencheurs']),
  translations: counted(['translation', 'translations'], ['traduction', 'traductions']),
};
