import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/core-pack.ts';
import * as fr from '../../../locales/fr/dungeon/core-pack.ts';
import { BOX_ITEMS } from './box-items.ts';
import copperTreasures from './core/copper-treasures.json' with { type: 'json' };
import dice from './core/dice.json' with { type: 'json' };
import feats from './core/feats.json' with { type: 'json' };
import goldTreasures from './core/gold-treasures.json' with { type: 'json' };
import heroes from './core/heroes.json' with { type: 'json' };
import monsters from './core/monsters.json' with { type: 'json' };
import moreHeroes from './core/more-heroes.json' with { type: 'json' };
import shop from './core/shop.json' with { type: 'json' };
import silverTreasures from './core/silver-treasures.json' with { type: 'json' };
import { PACK_FORMAT_VERSION, type Pack, packSchema } from './schema.ts';

const phrases = catalogue({ en, fr });

/** The content that ships with the app. It passes the same schema as anyone else's pack, and the build keeps the result. */
export const corePack: Pack = packSchema.parse(
  {
    formatVersion: PACK_FORMAT_VERSION,
    id: 'core',
    name: phrases.corePack.name,
    dice,
    heroes: [...heroes, ...moreHeroes],
    monsters,
    items: [...shop, ...copperTreasures, ...silverTreasures, ...goldTreasures, ...BOX_ITEMS],
    feats,
    readyParty: ['mordrog', 'silhouette', 'landrec', 'corbin'],
  },
  { jitless: true },
);
