import type { Phrase } from '../../shared/core/text.ts';
import type { MapFormat, Role } from '../../shared/dungeon/authoring/import/corrections.ts';
import { doorWords, mapWords, terrainWords } from '../../shared/dungeon/authoring/print/words.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/import.ts';
import * as fr from '../../shared/locales/fr/window/import.ts';

const phrases = catalogue({ en, fr });

export const { importWords } = phrases;

export const mapFormatWords: Record<MapFormat, Phrase> = phrases.mapFormatWords;

export const roleWords: Record<Role, Phrase> = {
  ...doorWords,
  ...terrainWords,
  ...phrases.roleWords,
  start: mapWords.start,
};

const cells = phrases.cells;
const edges = phrases.edges;

export const toolWords = {
  ...phrases.toolWords,
  floor: { name: roleWords.floor, hint: cells },
  rock: { name: phrases.toolWordsParts.rock.name, hint: cells },
  wall: { name: roleWords.wall, hint: edges },
  door: { name: doorWords.door, hint: edges },
  secret: { name: phrases.toolWordsParts.secret.name, hint: edges },
  portcullis: { name: doorWords.portcullis, hint: edges },
  open: { name: phrases.toolWordsParts.open.name, hint: edges },
  start: {
    name: mapWords.start,
    hint: phrases.toolWordsParts.start.hint,
  },
} satisfies Record<string, { name: Phrase; hint: Phrase }>;
