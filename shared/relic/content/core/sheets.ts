import type { z } from 'zod';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic/sheets.ts';
import * as fr from '../../../locales/fr/relic/sheets.ts';
import type { sheetSchema } from '../schema.ts';
import type { Attribute, Effect } from '../vocabulary.ts';
import {
  at,
  CORRUPT,
  evade,
  gain,
  lose,
  named,
  nearby,
  reroll,
  STRIDE,
  skill,
  test,
  ward,
  when,
} from './build.ts';

const phrases = catalogue({ en, fr });

type SheetData = z.input<typeof sheetSchema>;

const CHARACTER_LEVELS = 12;
const NEMESIS_LEVELS = 9;

function cycling(length: number, first: Effect[], second: Effect[]): Effect[][] {
  return Array.from({ length }, (_, level) =>
    [first, second].flatMap((list) => list[level % list.length] ?? []),
  );
}

/** Each level raises the next of these attributes, and pays in turn Life, influence, a card and the special (R6.8). */
function track(growth: Attribute[], special: Effect): Effect[][] {
  const attributes = growth.map((attribute) => gain(attribute));
  return cycling(CHARACTER_LEVELS, attributes, [gain('life'), gain('influence', 2), gain('power'), special]);
}

const stats = (strength: number, willpower: number, cunning: number): SheetData['attributes'] => ({
  strength,
  willpower,
  cunning,
});

const CHARACTER = { role: 'character', life: 4, powerLimit: 2, assetLimit: 5 } as const;

export const characters: SheetData[] = [
  {
    ...CHARACTER,
    ...named('captain-orsolya', 'astronaut-helmet'),
    story: phrases.characters['captain-orsolya'].story,
    colour: '#4fb3ff',
    attributes: stats(4, 1, 4),
    life: 5,
    assetLimit: 6,
    start: 'armoury',
    affiliation: 'fleet',
    traits: [reroll('strength')],
    track: track(['strength', 'cunning', 'willpower'], gain('wargear')),
  },
  {
    ...CHARACTER,
    ...named('sergeant-dray', 'heavy-helm'),
    story: phrases.characters['sergeant-dray'].story,
    colour: '#ff9147',
    attributes: stats(5, 2, 2),
    life: 5,
    powerLimit: 1,
    start: 'redoubt',
    affiliation: 'legion',
    items: ['boarding-axe'],
    traits: [skill('strength', 1)],
    track: track(['willpower', 'strength', 'cunning'], gain('life', 2)),
  },
  {
    ...CHARACTER,
    ...named('sister-vesper', 'sun-priest'),
    story: phrases.characters['sister-vesper'].story,
    colour: '#f4e7a1',
    attributes: stats(2, 5, 2),
    start: 'sanctuary',
    affiliation: 'clergy',
    traits: [ward('willpower'), at('levelUp', lose('corruption'))],
    track: track(['strength', 'willpower', 'cunning'], gain('completed')),
  },
  {
    ...CHARACTER,
    ...named('jory-tallow', 'steampunk-goggles'),
    story: phrases.characters['jory-tallow'].story,
    colour: '#ffd23f',
    attributes: stats(2, 3, 4),
    assetLimit: 7,
    start: 'freeport',
    affiliation: 'guild',
    items: ['pocket-derringer'],
    traits: [at('winBattle', gain('influence'))],
    track: track(['cunning', 'strength', 'willpower'], gain('influence', 4)),
  },
  {
    ...CHARACTER,
    ...named('tinker-nine', 'vintage-robot'),
    story: phrases.characters['tinker-nine'].story,
    colour: '#d99a6c',
    attributes: stats(4, 2, 3),
    assetLimit: 7,
    start: 'armoury',
    affiliation: 'foundry',
    items: ['tool-drone'],
    traits: [ward('strength')],
    track: track(['cunning', 'willpower', 'strength'], gain('wargear')),
  },
  {
    ...CHARACTER,
    ...named('doctor-anselm', 'doctor-face'),
    story: phrases.characters['doctor-anselm'].story,
    colour: '#6fe3c1',
    attributes: stats(2, 4, 3),
    start: 'sanctuary',
    affiliation: 'college',
    items: ['surgeons-bag'],
    traits: [skill('any', 1)],
    track: track(['cunning', 'strength', 'willpower'], gain('worst')),
  },
  {
    ...CHARACTER,
    ...named('agent-sable', 'ninja-mask'),
    story: phrases.characters['agent-sable'].story,
    colour: '#b794ff',
    attributes: stats(2, 2, 5),
    start: 'freeport',
    affiliation: 'watch',
    traits: [evade('any'), reroll('cunning')],
    track: track(['strength', 'willpower', 'cunning'], gain('completed')),
  },
  {
    ...CHARACTER,
    ...named('prince-casimir', 'throne-king'),
    story: phrases.characters['prince-casimir'].story,
    colour: '#ff8fc7',
    attributes: stats(3, 3, 3),
    start: 'oracle',
    affiliation: 'nobility',
    traits: [at('turnStart', when('level', 2, gain('influence')))],
    track: track(['willpower', 'cunning', 'strength'], gain('best')),
  },
  {
    ...CHARACTER,
    ...named('wren-halloway', 'full-motorcycle-helmet'),
    story: phrases.characters['wren-halloway'].story,
    colour: '#9be564',
    attributes: stats(3, 2, 4),
    start: 'driftmoor',
    affiliation: 'pilots',
    traits: [STRIDE, evade('strength')],
    track: track(['willpower', 'strength', 'cunning'], gain('power', 2)),
  },
  {
    ...CHARACTER,
    ...named('ishka-the-seer', 'nefertiti'),
    story: phrases.characters['ishka-the-seer'].story,
    colour: '#7f9cff',
    attributes: stats(2, 4, 3),
    powerLimit: 3,
    assetLimit: 4,
    start: 'oracle',
    affiliation: 'college',
    traits: [at('loseBattle', gain('power')), reroll('willpower')],
    track: track(['strength', 'willpower', 'cunning'], gain('power', 2)),
  },
];

const nemesisTrack = (special: Effect): Effect[][] =>
  cycling(NEMESIS_LEVELS, [gain('best'), gain('life')], [gain('nemesisCard'), special, gain('infamy')]);

const NEMESIS = { role: 'nemesis', life: 4, colour: '#ff4d5e' } as const;

export const nemesisSheets: SheetData[] = [
  {
    ...NEMESIS,
    ...named('the-rust-king', 'mecha-head'),
    story: phrases.nemesisSheets['the-rust-king'].story,
    attributes: stats(4, 0, 0),
    start: 'slag-moon',
    traits: [at('beatCharacter', gain('infamy', 2))],
    bounty: [gain('power')],
    track: nemesisTrack(gain('life')),
  },
  {
    ...NEMESIS,
    ...named('the-pale-precentor', 'grim-reaper'),
    story: phrases.nemesisSheets['the-pale-precentor'].story,
    attributes: stats(0, 4, 0),
    start: 'lament',
    traits: [at('beatCharacter', gain('infamy'), nearby(test('willpower', 5, [], [CORRUPT])))],
    bounty: [lose('corruption'), gain('influence')],
    track: nemesisTrack(gain('infamy')),
  },
  {
    ...NEMESIS,
    ...named('madame-shard', 'duality-mask'),
    story: phrases.nemesisSheets['madame-shard'].story,
    attributes: stats(0, 0, 4),
    life: 3,
    start: 'mirage',
    traits: [at('beatCharacter', gain('infamy'), gain('nemesisCard')), STRIDE],
    bounty: [gain('influence', 3)],
    track: nemesisTrack(gain('life')),
  },
  {
    ...NEMESIS,
    ...named('the-brood-tide', 'alien-skull'),
    story: phrases.nemesisSheets['the-brood-tide'].story,
    attributes: stats(3, 0, 0),
    life: 5,
    start: 'verdigris',
    traits: [at('beatCharacter', gain('infamy', 2)), at('beatAgents', gain('life'))],
    bounty: [gain('life')],
    track: nemesisTrack(gain('best')),
  },
];
