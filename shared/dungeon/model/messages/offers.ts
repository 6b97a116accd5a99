import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/offers.ts';
import * as fr from '../../../locales/fr/dungeon/offers.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** What buttons and the board's menus say. */
export const offerMessages = withRules(phrases.offerMessages, {
  'detail.action.advance': B.actions,
  'detail.action.battle': B.actions,
  'detail.action.run': B.actions,
  'detail.action.ready': B.actions,
  'detail.order.guard': B.guard,
  'detail.order.dodge': B.dodge,
  'detail.order.aim': B.aim,
  'detail.order.rest': B.rest,
  'detail.order.searchTraps': 'V4.2',
  'detail.order.searchPassages': 'V4.3',
  'detail.stopsOnTrap': 'V5.3',
  'offer.areaAttack': B.areaAttacks,
  'detail.revive': 'V4.1',
  'detail.freeFromWeb': 'V4.6',
  'detail.buyMovement': 'V1.2',
  'detail.bossAim': 'V2.5',
  'detail.retreat': 'V1.7',
});
