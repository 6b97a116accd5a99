import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/turns.ts';
import * as fr from '../../../locales/fr/dungeon/turns.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** The log of rounds, turns, orders and tokens. */
export const turnMessages = withRules(phrases.turnMessages, {
  'log.declares': B.actions,
  'log.buysMovement': 'V1.2',
  'log.pauses': 'V3.1',
  'log.order.guard': B.guard,
  'log.order.dodge': B.dodge,
  'log.order.aim': B.aim,
  'log.order.rest': B.rest,
  'log.order.searchTraps': 'V4.2',
  'log.order.searchPassages': 'V4.3',
  'log.order.revive': 'V4.1',
  'log.orderBroken': 'V4.4',
  'log.aimLost': B.aim,
  'log.rested': B.rest,
  'log.revives': 'V4.1',
  'log.revivalFails': 'V4.1',
  'log.vitality': 'V1.3',
  'log.stunned': B.tokens,
  'log.tokensGained': B.tokens,
  'log.immune': B.tokens,
  'log.shed': B.tokens,
  'log.tearsWeb': 'V4.6',
  'log.poisonCured': B.tokens,
  'log.threatIncome': 'V2.1',
  'log.noWanderer': 'V2.3',
  'log.wandererVanishes': 'V2.4',
  'result.allDown': 'V1.7',
  'result.retreat': 'V1.7',
});
