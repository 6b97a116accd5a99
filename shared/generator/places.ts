import type { Phrase } from '../core/text.ts';
import type { DecorKind, Terrain, Theme } from '../scenario/vocabulary.ts';

/** A kind of room or zone. */
export interface Scenery {
  name: Phrase;
  theme: Theme;
  /** Patches of these may lie in it. */
  terrain: readonly Terrain[];
  decor: readonly DecorKind[];
}

function scenery(en: string, fr: string, theme: Theme, terrain: Terrain[], decor: DecorKind[]): Scenery {
  return { name: { en, fr }, theme, terrain, decor };
}

export const ENTRANCE = scenery('The way in', 'L’entrée', 'moss', [], ['brazier', 'mushrooms']);
export const CORRIDOR = scenery('A corridor', 'Un couloir', 'stone', [], ['cobweb', 'bones']);
export const PASSAGE = scenery('A secret passage', 'Un passage secret', 'stone', [], []);

export const ROOMS: readonly Scenery[] = [
  scenery('The guardroom', 'Le corps de garde', 'stone', ['rubble'], ['barrel', 'brazier', 'chains']),
  scenery('The pillared hall', 'La salle des piliers', 'marble', ['rubble'], ['brazier', 'candles']),
  scenery('The chapel', 'La chapelle', 'marble', ['rubble'], ['altar', 'candles', 'runes']),
  scenery('The ossuary', 'L’ossuaire', 'crypt', ['pit'], ['bones', 'candles', 'cobweb']),
  scenery('The tombs', 'Les tombeaux', 'crypt', ['rubble', 'mist'], ['coffin', 'candles']),
  scenery('The cistern', 'La citerne', 'sewer', ['water'], ['chains', 'mushrooms']),
  scenery('The midden', 'Le dépotoir', 'sewer', ['mud'], ['bones', 'barrel']),
  scenery('The library', 'La bibliothèque', 'wood', ['rubble'], ['books', 'candles', 'cobweb']),
  scenery('The cellar', 'Le cellier', 'wood', [], ['barrel', 'cobweb']),
  scenery('The mess hall', 'Le réfectoire', 'wood', [], ['barrel', 'bones', 'brazier']),
  scenery('The forge', 'La forge', 'ember', ['lava'], ['brazier', 'chains']),
  scenery('The furnace', 'La fournaise', 'ember', ['lava', 'pit'], ['runes', 'bones']),
  scenery('The grotto', 'La grotte', 'cave', ['water', 'mud'], ['mushrooms', 'cobweb']),
  scenery('The den', 'La tanière', 'cave', ['pit', 'rubble'], ['bones', 'blood']),
  scenery('The sunken garden', 'Le jardin enfoui', 'moss', ['water', 'tree'], ['mushrooms', 'flowers']),
  scenery('The ice house', 'La glacière', 'frost', ['ice'], ['barrel', 'chains']),
  scenery('The cells', 'Les cachots', 'stone', ['pit'], ['chains', 'bones', 'blood']),
  scenery('The workshop', 'L’atelier', 'stone', ['rubble'], ['books', 'runes', 'brazier']),
];

export const CAMP = scenery('The camp', 'Le campement', 'meadow', ['tree'], ['tent', 'campfire']);
export const GLADE = scenery(
  'A hidden glade',
  'Une clairière cachée',
  'forest',
  ['tree'],
  ['standingStone', 'flowers'],
);

const MEADOW = scenery('The pasture', 'Le pâturage', 'meadow', ['tree'], ['flowers']);
const FARM = scenery('The burnt farm', 'La ferme brûlée', 'meadow', ['rubble', 'mud'], ['cart', 'barrel']);
const WOOD = scenery('The wood', 'Le bois', 'forest', ['tree', 'tree'], ['mushrooms', 'stump']);
const POND = scenery('The woodland pool', 'La mare aux biches', 'forest', ['water', 'tree'], ['reeds']);
const BOG = scenery('The bog', 'La tourbière', 'marsh', ['mud', 'water'], ['reeds']);
const MERE = scenery('The mere', 'L’étang', 'marsh', ['water', 'water', 'mist'], ['reeds']);
const MOOR = scenery('The moor', 'La lande', 'heath', ['rubble', 'mud'], ['flowers', 'bones']);
const STONES = scenery('The standing stones', 'Les pierres levées', 'heath', ['rubble'], ['standingStone']);
const BARROWS = scenery('The barrows', 'Les tertres', 'heath', ['mist', 'pit'], ['grave']);
const PINES = scenery('The pine wood', 'La sapinière', 'snow', ['tree', 'tree'], ['stump']);
const TARN = scenery('The frozen tarn', 'Le lac gelé', 'snow', ['ice', 'ice', 'rubble'], ['bones']);
const CINDERS = scenery('The cinder field', 'Le champ de cendres', 'ash', ['rubble', 'lava'], ['bones']);
const STUMPS = scenery('The dead wood', 'Le bois mort', 'ash', ['tree', 'mist'], ['stump']);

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
