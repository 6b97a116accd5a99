import type { Bilingual } from '../../core/text.ts';
import { FIGURES } from './figures.ts';
import type { Count, Gain, Loss, Moment, PlainEffect, TestBasis } from './vocabulary.ts';

export const both = (en: string, fr: string): Bilingual => ({ en, fr });

export const BASIS_NAMES: Record<TestBasis, Bilingual> = {
  strength: both('Strength', 'Force'),
  willpower: both('Willpower', 'Volonté'),
  cunning: both('Cunning', 'Astuce'),
  influence: both('Influence', 'Influence'),
  best: both('your best attribute', 'votre meilleur attribut'),
  worst: both('your worst attribute', 'votre pire attribut'),
  any: both('any attribute', 'l’attribut de votre choix'),
};

export const TERM_NAMES = {
  agent: both('Imperium agents', 'Agents Imperium'),
  enemy: both('Enemies here', 'Ennemis présents'),
};

type Forms = [one: Bilingual, several: Bilingual];
const uncounted = (name: Bilingual): Forms => [name, name];
const counted = (en: string, ens: string, fr: string, frs: string): Forms => [both(en, fr), both(ens, frs)];

/** Each follows a number. */
export const UNITS: Record<Gain | Loss | Count, Forms> = {
  strength: uncounted(BASIS_NAMES.strength),
  willpower: uncounted(BASIS_NAMES.willpower),
  cunning: uncounted(BASIS_NAMES.cunning),
  best: uncounted(both('in your best attribute', 'dans votre meilleur attribut')),
  worst: uncounted(both('in your worst attribute', 'dans votre pire attribut')),
  life: counted('Life', 'Life', 'Vie', 'Vies'),
  influence: uncounted(both('influence', 'Influence')),
  infamy: uncounted(both('infamy', 'Infamie')),
  power: counted('Power card', 'Power cards', 'carte Pouvoir', 'cartes Pouvoir'),
  corruption: counted('Corruption card', 'Corruption cards', 'carte Corruption', 'cartes Corruption'),
  level: counted('level', 'levels', 'niveau', 'niveaux'),
  completed: counted('completed mission', 'completed missions', 'mission accomplie', 'missions accomplies'),
  relic: counted('relic', 'relics', 'relique', 'reliques'),
  wargear: counted('Wargear card', 'Wargear cards', 'carte Équipement', 'cartes Équipement'),
  nemesisCard: counted('Nemesis card', 'Nemesis cards', 'carte Némésis', 'cartes Némésis'),
  seal: counted('seal', 'seals', 'sceau', 'sceaux'),
  trophy: counted('trophy', 'trophies', 'trophée', 'trophées'),
  asset: counted('asset', 'assets', 'atout', 'atouts'),
  affiliation: counted('affiliation', 'affiliations', 'affiliation', 'affiliations'),
};

/** Trophies are counted in points, and lost as cards. */
export const TROPHY_POINTS = counted(
  'trophy point',
  'trophy points',
  'point de trophée',
  'points de trophée',
);

export const MOMENT_NAMES: Record<Moment, Bilingual> = {
  turnStart: both('As your turn starts', 'Au début de votre tour'),
  winBattle: both('When you win a battle', 'Quand vous gagnez un combat'),
  loseBattle: both('When you lose a battle', 'Quand vous perdez un combat'),
  beatCharacter: both('When you beat a character', 'Quand vous battez un personnage'),
  beatAgents: both('When you beat agents', 'Quand vous battez des agents'),
  levelUp: both('When you gain a level', 'Quand vous gagnez un niveau'),
};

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
