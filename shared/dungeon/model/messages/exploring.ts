import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/exploring.ts';
import * as fr from '../../../locales/fr/dungeon/exploring.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** The log of tiles, doors, traps and treasure. */
export const exploringMessages = withRules(phrases.exploringMessages, {
  'log.revealed': 'V3.1',
  'log.closetRevealed': 'V3.3',
  'log.seesExits': 'V3.7',
  'log.trapsFound': 'V4.2',
  'log.passagesFound': 'V4.3',
  'log.fallsInPit': B.pits,
  'log.spikedPit': 'V5.1',
  'log.caveIn': 'V5.2',
  'log.trapBehind': 'V5.3',
  'log.pitAvoided': 'V5.1',
  'log.pitTaken': 'V5.1',
  'log.caveInSum': 'V5.2',
  'log.gold': 'V9.4',
  'log.chest': 'V9.4',
  'log.cashes': 'V1.8',
  'log.reshuffle': B.treasure,
  'log.noTreasureLeft': B.treasure,
});
