import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/generator-places.ts';
import * as fr from '../../../locales/fr/authoring/generator-places.ts';
import type { DecorKind, Theme } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';

const phrases = catalogue({ en, fr });

/** A kind of room or zone. */
export interface Scenery {
  name: Phrase;
  theme: Theme;
  /** Patches of these may lie in it. */
  terrain: readonly Terrain[];
  decor: readonly DecorKind[];
}

function scenery(name: Phrase, theme: Theme, terrain: Terrain[], decor: DecorKind[]): Scenery {
  return { name, theme, terrain, decor };
}

export const ENTRANCE = scenery(phrases.places.wayIn, 'moss', [], ['brazier', 'mushrooms']);
export const CORRIDOR = scenery(phrases.places.corridor, 'stone', [], ['cobweb', 'bones']);
export const PASSAGE = scenery(phrases.places.secretPassage, 'stone', [], []);

export const ROOMS: readonly Scenery[] = [
  scenery(phrases.places.guardroom, 'stone', ['rubble'], ['barrel', 'brazier', 'chains']),
  scenery(phrases.places.pillaredHall, 'marble', ['rubble'], ['brazier', 'candles']),
  scenery(phrases.places.chapel, 'marble', ['rubble'], ['altar', 'candles', 'runes']),
  scenery(phrases.places.ossuary, 'crypt', ['pit'], ['bones', 'candles', 'cobweb']),
  scenery(phrases.places.tombs, 'crypt', ['rubble', 'mist'], ['coffin', 'candles']),
  scenery(phrases.places.cistern, 'sewer', ['water'], ['chains', 'mushrooms']),
  scenery(phrases.places.midden, 'sewer', ['mud'], ['bones', 'barrel']),
  scenery(phrases.places.library, 'wood', ['rubble'], ['books', 'candles', 'cobweb']),
  scenery(phrases.places.cellar, 'wood', [], ['barrel', 'cobweb']),
  scenery(phrases.places.messHall, 'wood', [], ['barrel', 'bones', 'brazier']),
  scenery(phrases.places.forge, 'ember', ['lava'], ['brazier', 'chains']),
  scenery(phrases.places.furnace, 'ember', ['lava', 'pit'], ['runes', 'bones']),
  scenery(phrases.places.grotto, 'cave', ['water', 'mud'], ['mushrooms', 'cobweb']),
  scenery(phrases.places.den, 'cave', ['pit', 'rubble'], ['bones', 'blood']),
  scenery(phrases.places.sunkenGarden, 'moss', ['water', 'tree'], ['mushrooms', 'flowers']),
  scenery(phrases.places.iceHouse, 'frost', ['ice'], ['barrel', 'chains']),
  scenery(phrases.places.cells, 'stone', ['pit'], ['chains', 'bones', 'blood']),
  scenery(phrases.places.workshop, 'stone', ['rubble'], ['books', 'runes', 'brazier']),
];

export const CAMP = scenery(phrases.places.camp, 'meadow', ['tree'], ['tent', 'campfire']);
export const GLADE = scenery(phrases.places.hiddenGlade, 'forest', ['tree'], ['standingStone', 'flowers']);

const MEADOW = scenery(phrases.places.pasture, 'meadow', ['tree'], ['flowers']);
const FARM = scenery(phrases.places.burntFarm, 'meadow', ['rubble', 'mud'], ['cart', 'barrel']);
const WOOD = scenery(phrases.places.wood, 'forest', ['tree', 'tree'], ['mushrooms', 'stump']);
const POND = scenery(phrases.places.woodlandPool, 'forest', ['water', 'tree'], ['reeds']);
const BOG = scenery(phrases.places.bog, 'marsh', ['mud', 'water'], ['reeds']);
const MERE = scenery(phrases.places.mere, 'marsh', ['water', 'water', 'mist'], ['reeds']);
const MOOR = scenery(phrases.places.moor, 'heath', ['rubble', 'mud'], ['flowers', 'bones']);
const STONES = scenery(phrases.places.standingStones, 'heath', ['rubble'], ['standingStone']);
const BARROWS = scenery(phrases.places.barrows, 'heath', ['mist', 'pit'], ['grave']);
const PINES = scenery(phrases.places.pineWood, 'snow', ['tree', 'tree'], ['stump']);
const TARN = scenery(phrases.places.frozenTarn, 'snow', ['ice', 'ice', 'rubble'], ['bones']);
const CINDERS = scenery(phrases.places.cinderField, 'ash', ['rubble', 'lava'], ['bones']);
const STUMPS = scenery(phrases.places.deadWood, 'ash', ['tree', 'mist'], ['stump']);

/** Each is a country, as belts of zones from the camp outwards. */
export const COUNTRIES: readonly (readonly (readonly Scenery[])[])[] = [
  [
    [MEADOW, FARM],
    [WOOD, POND],
    [BOG, MERE],
  ],
  [
    [WOOD, MEADOW],
    [MOOR, STONES],
    [PINES, TARN],
  ],
  [
    [BOG, MERE, POND],
    [WOOD, POND],
    [STONES, BARROWS],
  ],
  [
    [MEADOW, WOOD],
    [MOOR, BARROWS, FARM],
    [CINDERS, STUMPS],
  ],
];
