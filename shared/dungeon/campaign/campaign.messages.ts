import type { Message, Params } from '../../core/message.ts';
import type { Entry } from '../../locales/catalogue.ts';
import { catalogue, withRules } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/campaign.ts';
import * as fr from '../../locales/fr/dungeon/campaign.ts';

const phrases = catalogue({ en, fr });

/** Chronicles hold these keys, so none is ever renamed or given other parameters. */
const chronicle = withRules(phrases.chronicle, {
  'campaign.log.advance': 'V9.2',
  'campaign.log.trains': 'V10.4',
  'campaign.log.sellsDie': 'V9.8',
  'campaign.log.resurrected': 'V9.8',
  'campaign.log.buried': 'V9.8',
  'campaign.log.buriedElsewhere': 'V9.8',
});

/** What an import says of each side. */
const comparisons = withRules(phrases.comparisons, {});

const refusals = withRules(phrases.refusals, {
  'campaign.notInShop': 'V10.1',
  'campaign.armsFull': 'B2.12',
  'campaign.overloaded': 'B2.12',
  'campaign.levelTooLow': 'V10.6',
  'campaign.traitFull': 'V10.4',
  'campaign.noSuchDie': 'V10.4',
  'campaign.fallen': 'V9.8',
  'campaign.notFallen': 'V9.8',
  'campaign.canPay': 'V9.8',
  'campaign.buried': 'V9.8',
  'campaign.noTown': 'V9.10',
  'campaign.partyFixed': 'V9.9',
  'campaign.partySize': 'V9.1',
  'campaign.sheetTwice': 'V9.1',
  'campaign.levelGap': 'V9.6',
  'campaign.over': 'V9.2',
  'campaign.away': 'V9.1',
  'campaign.noRoomToEquip': 'B2.12',
  'campaign.notPowerDie': 'V10.4',
  'campaign.noFallInCamp': 'V9.10',
  'campaign.epicFirst': 'V9.9',
  'campaign.underWay': 'V1.1',
});

export const messages = { ...chronicle, ...comparisons, ...refusals } satisfies Record<string, Entry>;

export function campaignMessage(key: keyof typeof messages, params?: Params): Message {
  const { rule } = messages[key];
  return { key, ...(params && { params }), ...(rule && { rule }) };
}
