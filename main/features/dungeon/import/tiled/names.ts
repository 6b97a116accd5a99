import type { Role } from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { excerpt } from '../../../../../shared/files/problem.ts';
import type { TiledObject } from './object-schema.ts';

/** Words in English and French. The first row that matches wins, so "secret door" is not a door. */
const WORDS_BY_ROLE: readonly [Role, string][] = [
  ['ignore', 'deco|decor|decoration|detail|shadow|ombre|light|roof|toit|overlay'],
  ['secret', 'secret|secrete|hidden door'],
  ['portcullis', 'portcullis|herse|grate|grille'],
  ['door', 'door|doorway|gate|porte'],
  ['start', 'start|entrance|entry|player|hero|depart|entree'],
  ['wall', 'wall|mur|collision|collide|collider|solid|block|blocked|obstacle|rock|roche|cliff'],
  ['water', 'water|eau|river|riviere|lake|lac'],
  ['lava', 'lava|lave'],
  ['pit', 'pit|hole|fosse|trou'],
  ['mud', 'mud|boue|swamp|marai'],
  ['ice', 'ice|glace'],
  ['tree', 'tree|arbre'],
  ['rubble', 'rubble|debri|gravat|pillar|pilier|column|colonne'],
  [
    'floor',
    'floor|ground|sol|terrain|room|salle|corridor|couloir|path|chemin|bridge|pont|walkable|grass|herbe|dirt|sand|sable',
  ],
];
const PATTERNS = WORDS_BY_ROLE.map(([role, words]) => ({
  role,
  pattern: new RegExp(`\\b(${words})(s|x|es)?\\b`),
}));

const MOST_NAMES = 6;

export function wordsOf(entry: Pick<TiledObject, 'name' | 'type' | 'class' | 'properties'>): string {
  const flags = entry.properties.filter(({ value }) => value === true || value === 'true');
  return [entry.name, entry.type, entry.class, ...flags.map(({ name }) => name)].join(' ');
}

/** Small unaccented letters, with a space between words. */
export function plainWords(words: string): string {
  const spaced = words.slice(0, 500).replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ');
}

export function roleNamed(words: string): Role | undefined {
  const plain = plainWords(words);
  return PATTERNS.find(({ pattern }) => pattern.test(plain))?.role;
}

export const fileNameIn = (path: string): string => excerpt(path.split(/[\\/]/).at(-1) ?? '');

/** The first few, for a message. */
export function listOf(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return [...distinct.slice(0, MOST_NAMES), ...(distinct.length > MOST_NAMES ? ['…'] : [])].join(', ') || '—';
}
