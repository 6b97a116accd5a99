import { type PackReading, readPackFile } from '../../../files/pack-reading.ts';
import { topKeysOf } from '../../../files/read-file.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/files/pack.ts';
import * as fr from '../../../locales/fr/files/pack.ts';
import type { Pack } from '../../model/content/schema.ts';
import { applyPack } from './apply.ts';
import { PACK_FILE_VERSION, type PackFile, packFileSchema, SHELVES } from './schema.ts';

const phrases = catalogue({ en, fr });

export function readPack(bytes: Uint8Array, base: Pack): PackReading<PackFile, Pack> {
  const format = {
    name: phrases.readPack.name,
    version: PACK_FILE_VERSION,
    schema: packFileSchema,
    foreignKeys: ['floor', 'title'],
  };
  return readPackFile(bytes, format, (file) => applyPack(base, file));
}

/** Tells a pack from a scenario, for whatever takes both: by its name, or else by its keys. */
export function looksLikePack(fileName: string, bytes: Uint8Array): boolean {
  if (/\.pack\.json$/i.test(fileName)) return true;
  const keys = topKeysOf(bytes);
  const hasContent = [...SHELVES, 'dice'].some((part) => keys.includes(part));
  return hasContent && keys.includes('name') && keys.includes('id') && !keys.includes('floor');
}

/** How many entries of each kind a file adds or changes. */
export function packSummary(file: PackFile): Record<(typeof SHELVES)[number] | 'dice', number> {
  const size = (part: object): number => Object.keys(part).length;
  const { heroes, monsters, items, feats, dice } = file;
  return {
    heroes: size(heroes),
    monsters: size(monsters),
    items: size(items),
    feats: size(feats),
    dice: size(dice),
  };
}
