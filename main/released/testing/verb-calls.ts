import { readFileSync } from 'node:fs';
import { tmx, uvtt } from '../../features/dungeon/import/testing/maps.ts';

export const verbFiles = (): Record<string, string> => ({
  'cellar.json': readFileSync('maps/tutorial.scenario.json', 'utf8'),
  'pack.json': readFileSync('shared/dungeon/authoring/packs/example.pack.json', 'utf8'),
  'broken.json': '{ "formatVersion": 1, "id": "broken" ',
  'crypt.dd2vtt': JSON.stringify(uvtt()),
  'crypt.tmx': tmx('csv'),
});

const COUNTS = ['floorCells', 'tiles', 'doors', 'monsters'].map((name) => `summary.${name}`);

/** The script that `npm run fixtures` records: every verb but `serve`, every flag, and the values that must not change. */
export const VERB_CALLS: [line: string, ...same: string[]][] = [
  ['--help'],
  ['check cellar.json --pack pack.json --lang fr', ...COUNTS],
  ['check pack.json', 'pack'],
  ['check broken.json', 'problems.*.code'],
  ['check'],
  [
    'import crypt.dd2vtt --out crypt.json --title Crypt --windows --outside drop --apart stairs',
    'format',
    'summary.floorCells',
  ],
  [
    'import crypt.tmx --out crypt.oubliette --stock --seed 3 --level 2 --double --layers Floor=floor',
    'format',
  ],
  ['export crypt.oubliette --out crypt.png --map heroes', 'out'],
  ['import crypt.png --out picture.oubliette --grid 40,0,0', 'format'],
  ['export cellar.json --out cellar.oubliette --pack pack.json', 'out'],
  ['export cellar.oubliette --out cellar.pdf --scenario tutorial', 'out'],
  ['export cellar.oubliette --out cellar.dd2vtt', 'out'],
  ['generate --seed 7 --size 24 --level 2 --outdoor --out wilds.json', 'seed', 'size', 'level', 'outdoor'],
  [
    'simulate cellar.json --games 1 --seed 1 --threads 1 --heroes 2 --level 1 --overlord hard --game dungeon',
    'games',
  ],
  [
    'simulate cellar.oubliette --games 1 --party mordrog,landrec --scenario tutorial --overlord random --seed 2',
    'games',
  ],
  ['simulate --game relic --players 3 --nemeses 1 --games 1 --seed 1', 'games'],
];
