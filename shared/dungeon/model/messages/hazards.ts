import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/hazards.ts';
import * as fr from '../../../locales/fr/dungeon/hazards.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** Terrain, moving traps, the outdoors, levers and escorts. */
export const hazardMessages = withRules(phrases.hazardMessages, {
  'log.lava': 'V5.4',
  'log.hiddenLava': 'V5.4',
  'log.slips': B.ice,
  'log.blades': 'V5.6',
  'log.bladesCut': 'V5.6',
  'log.darts': B.darts,
  'log.dartsHit': B.darts,
  'log.dartsMiss': B.darts,
  'log.boulderStarts': B.boulders,
  'log.boulderRolls': B.boulders,
  'log.runOver': 'V5.5',
  'log.boulderBreaks': B.boulders,
  'log.crushingWall': B.crushingWalls,
  'log.wallStarts': B.crushingWalls,
  'log.pushed': B.crushingWalls,
  'log.crushed': B.crushingWalls,
  'log.wallStops': B.crushingWalls,
  'log.ambush': 'V8.1',
  'ask.ambush': 'V8.1',
  'ask.ambushFound': 'V8.2',
  'log.ambusherStrikes': 'V8.1',
  'log.ambusherFound': 'V8.2',
  'detail.look': 'V8.3',
  'ask.zone': 'V8.4',
  'refuse.notAtEdge': 'V8.3',
  'refuse.oneZone': 'V8.3',
  'refuse.noLever': B.leversAndEscorts,
  'refuse.leverTooFar': B.leversAndEscorts,
  'log.escortFreed': B.leversAndEscorts,
  'log.escortJoins': B.leversAndEscorts,
  'log.wandererCalled': 'V2.3',
});
