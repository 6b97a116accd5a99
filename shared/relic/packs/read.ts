import { editorSchema } from '../../files/editor-schema.ts';
import { type PackReading, readPackFile } from '../../files/pack-reading.ts';
import { topKeysOf } from '../../files/read-file.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/files/relic-pack.ts';
import * as fr from '../../locales/fr/files/relic-pack.ts';
import type { Pack } from '../content/schema.ts';
import { applyRelicPack } from './apply.ts';
import { relicPackProblems } from './checks.ts';
import { RELIC_PACK_VERSION, type RelicPackFile, relicPackFileSchema, type Shelf } from './schema.ts';

const phrases = catalogue({ en, fr });

export function readRelicPack(bytes: Uint8Array, base: Pack): PackReading<RelicPackFile, Pack> {
  const format = { name: phrases.name, version: RELIC_PACK_VERSION, schema: relicPackFileSchema };
  return readPackFile(bytes, format, (file) => {
    const pack = applyRelicPack(base, file);
    return { pack, problems: relicPackProblems(file, base, pack) };
  });
}

/** No other file of Oubliette's names its game at the top. */
export const looksLikeRelicPack = (bytes: Uint8Array): boolean => topKeysOf(bytes).includes('game');

/** How many entries of each kind a file adds or changes. */
export const relicPackSummary = ({ cards, sheets, scenarios }: RelicPackFile): Record<Shelf, number> => ({
  cards: cards.length,
  sheets: sheets.length,
  scenarios: scenarios.length,
});

export const relicPackJsonSchema = (): Record<string, unknown> =>
  editorSchema('Oubliette pack for Relic', relicPackFileSchema);
