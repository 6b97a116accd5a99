import { catalogue, withRules } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/questions.ts';
import * as fr from '../../locales/fr/relic/questions.ts';

const phrases = catalogue({ en, fr });

export const messages = withRules(phrases.messages, {
  'relic.ask.sheet': 'R2.2',
  'relic.ask.move': 'R6.1',
  'relic.ask.path': 'R6.2',
  'relic.ask.destination': 'R6.1',
  'relic.ask.threshold': 'R3.6',
  'relic.ask.company': 'R10.10',
  'relic.ask.order': 'R6.5',
  'relic.ask.simultaneous': 'R1.4',
  'relic.ask.enemies': 'R7.1',
  'relic.ask.battle': 'R7.2',
  'relic.ask.test': 'R5.1',
  'relic.ask.dice': 'R5.4',
  'relic.ask.explode': 'R5.2',
  'relic.ask.reroll': 'R7.2',
  'relic.ask.limit': 'R6.7',
  'relic.ask.payWith': 'R4.7',
  'relic.ask.cash': 'R4.7',
  'relic.ask.join': 'R4.7',
  'relic.ask.champion': 'R4.8',
  'relic.ask.powerShop': 'R3.3',
  'relic.ask.wargearShop': 'R3.3',
  'relic.ask.healing': 'R3.3',
  'relic.ask.cross': 'R3.4',
  'relic.ask.nemesisCross': 'R10.4',
  'relic.ask.mission': 'R5.5',
  'relic.ask.noMission': 'R5.5',
  'relic.ask.trophies': 'R6.7',
  'relic.ask.missions': 'R6.7',
  'relic.ask.relic': 'R6.7',
  'relic.ask.corrupted': 'R8.2',
  'relic.ask.duel': 'R9.4',
  'relic.ask.spoils': 'R9.4',
  'relic.ask.steal': 'R9.4',
  'relic.ask.stealApostate': 'R9.5',
  'relic.refuse.seats': 'R1.2',
  'relic.refuse.nemeses': 'R2.2',
});
