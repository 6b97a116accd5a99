import { packSchema } from './check.ts';
import { blue } from './core/blue.ts';
import { spaces } from './core/board.ts';
import { affiliations, champions } from './core/champions.ts';
import { apostateThreats, kits, relics, wargear } from './core/gear.ts';
import { imperium } from './core/imperium.ts';
import { missions } from './core/missions.ts';
import { nemesisDecks } from './core/nemesis-decks.ts';
import { orange } from './core/orange.ts';
import { corruptions, powers } from './core/powers.ts';
import { red } from './core/red.ts';
import { scenarios } from './core/scenarios.ts';
import { characters, nemesisSheets } from './core/sheets.ts';
import { yellow } from './core/yellow.ts';
import { PACK_VERSION, type Pack } from './schema.ts';

/** The Cinder Reach: the setting that ships with the game. */
export const relicPack: Pack = packSchema.parse({
  formatVersion: PACK_VERSION,
  affiliations,
  spaces,
  sheets: [...characters, ...nemesisSheets],
  scenarios,
  cards: [
    ...[red, blue, yellow, orange, apostateThreats],
    ...[powers, corruptions, missions, wargear, relics, kits, champions],
    ...[imperium, nemesisDecks],
  ].flat(),
});
