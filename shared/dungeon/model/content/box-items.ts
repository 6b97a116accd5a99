import copper from './core/box-copper.json' with { type: 'json' };
import gold from './core/box-gold.json' with { type: 'json' };
import shop from './core/box-shop.json' with { type: 'json' };
import silver from './core/box-silver.json' with { type: 'json' };
import relics from './core/relics.json' with { type: 'json' };

/** The printed game's cards that the first release lacked, before the schema has read them. */
export const BOX_ITEMS: readonly { id: string }[] = [...shop, ...copper, ...silver, ...gold, ...relics];
