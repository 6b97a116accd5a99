import type { Bilingual } from '../../core/text.ts';

/** An ICU pattern in each language, and the id of the rule that explains it. `<r>` marks the link to that rule. */
export type Entry = Bilingual & { rule?: string };

export const entry = (en: string, fr: string, rule?: string): Entry => (rule ? { en, fr, rule } : { en, fr });

const pick = (name: string, words: Record<string, string>): string => {
  const cases = Object.entries(words).map(([value, word]) => `${value} {${word}}`);
  return `{${name}, select, ${cases.join(' ')} other {}}`;
};

/** A parameter that takes one of a few values, as its word in each language. */
function named(name: string, words: Record<string, [en: string, fr: string]>): Bilingual {
  const inLanguage = (index: 0 | 1): Record<string, string> =>
    Object.fromEntries(Object.entries(words).map(([value, pair]) => [value, pair[index]]));
  return { en: pick(name, inLanguage(0)), fr: pick(name, inLanguage(1)) };
}

export const count = (name: string, one: string, other = `${one}s`): string =>
  `{${name}, plural, one {# ${one}} other {# ${other}}}`;

export const WHO = '<b>{who}</b>';

export const TOKEN = named('token', {
  bleed: ['bleed', 'saignement'],
  burn: ['burn', 'brûlure'],
  curse: ['curse', 'malédiction'],
  daze: ['daze', 'hébétement'],
  poison: ['poison', 'poison'],
  stun: ['stun', 'étourdissement'],
  web: ['web', 'toile'],
});

export const TRAP = named('trap', {
  spikedPit: ['a spiked pit', 'une fosse à pointes'],
  caveIn: ['a cave-in', 'un éboulement'],
  blades: ['blades', 'des scies'],
  darts: ['a dart field', 'un champ de fléchettes'],
  marker: ['a trap', 'un piège'],
  none: ['no trap', 'aucun piège'],
});

export const TERRAIN = named('terrain', {
  rubble: ['rubble', 'des gravats'],
  water: ['water', 'de l’eau'],
  pit: ['a pit', 'une fosse'],
  mud: ['mud', 'de la boue'],
  lava: ['lava', 'de la lave'],
  ice: ['ice', 'de la glace'],
  tree: ['trees', 'des arbres'],
  mist: ['mist', 'de la brume'],
  none: ['clear floor', 'un sol dégagé'],
});

export const DOOR = named('kind', {
  door: ['the door', 'la porte'],
  secret: ['the secret door', 'le passage secret'],
  portcullis: ['the portcullis', 'la herse'],
});

export const ACTION = named('action', {
  advance: ['Advance', 'Avancer'],
  battle: ['Battle', 'Combattre'],
  run: ['Run', 'Courir'],
  ready: ['Ready', 'Se préparer'],
});

export const ORDER = named('order', {
  guard: ['Guard', 'Garde'],
  dodge: ['Dodge', 'Esquive'],
  aim: ['Aim', 'Viser'],
  rest: ['Rest', 'Repos'],
  searchTraps: ['Search for traps', 'Détecter les pièges'],
  searchPassages: ['Search for passages', 'Détecter les passages'],
  revive: ['Revive', 'Ranimer'],
});
