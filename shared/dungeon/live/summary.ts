import { inEveryLanguage, type LocalText, type Phrase, textIn } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/map-parts.ts';
import * as fr from '../../locales/fr/dungeon/map-parts.ts';
import { EDITED_LISTS, type MapEdit } from '../model/map-edit.ts';

const PARTS: Record<string, Phrase> & { floor: Phrase } = catalogue({ en, fr }).parts;

const MOST_NAMES = 5;

export const partName = (part: string): Phrase => PARTS[part] ?? PARTS.floor;

/** The tiles, bosses and keys that an edit names, and the other parts of the dungeon that it changes. */
export function summaryOf(edit: MapEdit): LocalText {
  const named = [edit.tiles, edit.bosses, edit.keys].flatMap((entries) =>
    Object.values<{ name: LocalText }>(entries ?? {}).map(({ name }) => name),
  );
  const parts = (['floor', 'terrain', ...EDITED_LISTS] as const).filter(
    (part) => edit[part] && !(part === 'floor' && edit.tiles),
  );
  const names = [...named.slice(0, MOST_NAMES), ...parts.map(partName)];
  return inEveryLanguage((language) => names.map((name) => textIn(name, language)).join(', '));
}
