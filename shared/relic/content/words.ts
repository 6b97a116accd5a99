import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/terms.ts';
import * as fr from '../../locales/fr/relic/terms.ts';
import { FIGURES } from './figures.ts';
import type { Count, Gain, Loss, Moment, PlainEffect, TestBasis } from './vocabulary.ts';

const phrases = catalogue({ en, fr });

export const both = (en: string, fr: string): Phrase => ({ en, fr });

export const BASIS_NAMES: Record<TestBasis, Phrase> = phrases.basisNames;

export const TERM_NAMES = phrases.termNames;

type Forms = [one: Phrase, several: Phrase];

/** Each follows a number. */
export const UNITS: Record<Gain | Loss | Count, Forms> = phrases.units;

/** Trophies are counted in points, and lost as cards. */
export const TROPHY_POINTS = phrases.trophyPoints;

export const MOMENT_NAMES: Record<Moment, Phrase> = phrases.momentNames;

const { powerPrice, wargearShown, healingPrice, crossingPrice, crossingTest } = FIGURES;

export const PLAIN_CLAUSES: Record<PlainEffect, [en: string, fr: string]> = {
  missTurn: ['miss a turn', 'passez un tour'],
  teleport: ['go to any Outer or Middle space', 'allez sur une case des secteurs Extérieur ou Médian'],
  ascend: [
    'go to any Outer or Middle space or, with all 9 affiliations, to the last Inner space',
    'allez sur une case des secteurs Extérieur ou Médian ou, avec les 9 affiliations, sur la dernière case du secteur Intérieur',
  ],
  newMission: ['draw a mission', 'piochez une mission'],
  champion: ['take a Champion of one of your affiliations', 'prenez un Champion d’une de vos affiliations'],
  powerShop: [
    `buy Power cards for ${powerPrice} influence each`,
    `achetez des cartes Pouvoir à ${powerPrice} Influence pièce`,
  ],
  wargearShop: [
    `reveal ${wargearShown} Wargear cards and buy any`,
    `révélez ${wargearShown} cartes Équipement et achetez celles que vous voulez`,
  ],
  healing: [
    `buy Life for ${healingPrice} influence a point`,
    `achetez des Vies à ${healingPrice} Influence pièce`,
  ],
  cross: [
    `you may cross to the Middle tier for ${crossingPrice} influence, or by passing a test of ${crossingTest}`,
    `vous pouvez gagner le secteur Médian pour ${crossingPrice} Influence, ou en réussissant un test de ${crossingTest}`,
  ],
  win: ['you win the game', 'vous gagnez la partie'],
  eliminate: ['you are eliminated', 'vous êtes éliminé'],
};
