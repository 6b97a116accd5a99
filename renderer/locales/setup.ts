import type { Bilingual } from '../../shared/core/text.ts';
import type { Options } from '../../shared/dungeon/setup.ts';
import { attackWords } from './cards.ts';

export const scenarioWords = {
  heading: { en: 'Choose a dungeon', fr: 'Choisissez un donjon' },
  step: { en: 'Step {step} of 2', fr: 'Étape {step} sur 2' },
  tutorial: { en: 'Tutorial', fr: 'Tutoriel' },
  added: { en: 'Added by you', fr: 'Ajouté par vous' },
  length: {
    en: 'About{hours, plural, =0 {} other { # h}}{minutes, plural, =0 {} other { # min}}',
    fr: 'Environ{hours, plural, =0 {} other { # h}}{minutes, plural, =0 {} other { # min}}',
  },
  levels: {
    en: '{span, plural, =0 {Level {min}} other {Levels {min} to {max}}}',
    fr: '{span, plural, =0 {Niveau {min}} other {Niveaux {min} à {max}}}',
  },
  addFile: { en: 'Add a scenario file', fr: 'Ajouter un fichier de scénario' },
  addFileDetail: {
    en: 'Click to choose one, or drop it on this window.',
    fr: 'Cliquez pour le choisir, ou déposez-le sur cette fenêtre.',
  },
  outdoor: { en: 'Outdoors', fr: 'En extérieur' },
  level: { en: 'Monster level', fr: 'Niveau des monstres' },
  recommended: { en: 'Recommended for this dungeon.', fr: 'Conseillé pour ce donjon.' },
  notRecommended: {
    en: 'This dungeon was not made for that level.',
    fr: 'Ce donjon n’est pas prévu pour ce niveau.',
  },
  next: { en: 'Gather the party', fr: 'Réunir l’équipe' },
} satisfies Record<string, Bilingual>;

export const partyWords = {
  heading: { en: 'Gather the party', fr: 'Réunissez l’équipe' },
  back: { en: 'Dungeons', fr: 'Donjons' },
  readyParty: { en: 'Ready party', fr: 'Équipe toute prête' },
  heroCount: { en: '{count} heroes', fr: '{count} héros' },
  party: { en: 'Your party', fr: 'Votre équipe' },
  heroes: { en: 'Heroes', fr: 'Héros' },
  shop: { en: 'Shop', fr: 'Magasin' },
  gear: { en: 'Gear', fr: 'Équipement' },
  levelGear: { en: 'Gear of level {level}', fr: 'Équipés au niveau {level}' },
  boughtGear: { en: '{coins} coins each', fr: '{coins} pièces chacun' },
  levelGearText: {
    en: 'About the gear and training that a campaign’s hero has on reaching level {level}.',
    fr: 'À peu près l’équipement et l’entraînement d’un héros de campagne arrivé au niveau {level}.',
  },
  shopFor: { en: 'Shop for {name}', fr: 'Magasin pour {name}' },
  dismiss: { en: 'Dismiss {name}', fr: 'Renvoyer {name}' },
  seatNeeded: { en: 'Pick a hero', fr: 'Choisissez un héros' },
  seatOptional: { en: 'Room for one more', fr: 'Une place de plus' },
  inParty: { en: 'In the party', fr: 'Dans l’équipe' },
  show: { en: 'Show', fr: 'Afficher' },
  buy: { en: 'Buy', fr: 'Acheter' },
  giveBack: { en: 'Return {item}', fr: 'Rendre {item}' },
  returnAll: { en: 'Return all', fr: 'Tout rendre' },
  kit: { en: 'Suggested gear', fr: 'Équipement conseillé' },
  purse: { en: '{coins} of {total} coins left', fr: 'Reste {coins} pièces sur {total}' },
  nothingBought: { en: 'Nothing bought yet.', fr: 'Aucun achat pour l’instant.' },
  inPack: { en: 'in the pack', fr: 'dans le paquetage' },
  income: {
    en: 'The overlord will gain {income} threat a turn.',
    fr: 'Le Seigneur gagnera {income, plural, one {# pion} other {# pions}} menace par tour.',
  },
  why: { en: 'Why?', fr: 'Pourquoi ?' },
  begin: { en: 'Enter the dungeon', fr: 'Entrer dans le donjon' },
} satisfies Record<string, Bilingual>;

export const aisleWords = {
  all: { en: 'All', fr: 'Tout' },
  ...attackWords,
  defence: { en: 'Defence', fr: 'Défense' },
  other: { en: 'Accessories', fr: 'Accessoires' },
  potion: { en: 'Potions', fr: 'Potions' },
} satisfies Record<string, Bilingual>;

export const playerWords = {
  heading: { en: 'Who plays', fr: 'Qui joue' },
  overlord: { en: 'The overlord', fr: 'Le Seigneur' },
  playedBy: { en: 'Who plays {name}', fr: 'Qui joue {name}' },
  person: { en: 'Person', fr: 'Humain' },
  bot: { en: 'Bot', fr: 'Automate' },
  peeking: { en: 'Allow peeking', fr: 'Autoriser les coups d’œil' },
  peekingDetail: {
    en: 'The table may see its secrets and use the referee’s tools.',
    fr: 'La table peut voir ses secrets et utiliser les outils de l’arbitre.',
  },
} satisfies Record<string, Bilingual>;

export const overlordWords = {
  person: {
    label: playerWords.person,
    detail: {
      en: 'One of you plays the monsters. Pick a strength to leave them to the app.',
      fr: 'L’un de vous joue les monstres. Choisissez une difficulté pour les confier à l’application.',
    },
  },
  easy: {
    label: { en: 'Easy', fr: 'Facile' },
    detail: {
      en: 'The app plays the monsters, and makes mistakes.',
      fr: 'L’application joue les monstres, et commet des erreurs.',
    },
  },
  normal: {
    label: { en: 'Normal', fr: 'Normal' },
    detail: {
      en: 'The app plays the monsters soundly.',
      fr: 'L’application joue les monstres avec bon sens.',
    },
  },
  hard: {
    label: { en: 'Hard', fr: 'Difficile' },
    detail: {
      en: 'The app plays the monsters without mercy.',
      fr: 'L’application joue les monstres sans pitié.',
    },
  },
} satisfies Record<string, Record<'label' | 'detail', Bilingual>>;

export const optionGroupWords = {
  table: { en: 'At the table', fr: 'À la table' },
  variant: { en: 'The variant’s options', fr: 'Options de la variante' },
  rulings: { en: 'Points that groups argue over', fr: 'Points qui font débat' },
} satisfies Record<string, Bilingual>;

export const optionWords: Record<keyof Options, Record<'label' | 'detail', Bilingual>> = {
  physicalDice: {
    label: { en: 'Physical dice', fr: 'Dés réels' },
    detail: {
      en: 'Roll your own dice, then click the faces.',
      fr: 'Lancez vos propres dés, puis cliquez sur les faces.',
    },
  },
  easySteps: {
    label: { en: 'Easier damage steps', fr: 'Paliers de dégâts adoucis' },
    detail: {
      en: 'Monsters’ blows deal fewer wounds.',
      fr: 'Les coups des monstres infligent moins de blessures.',
    },
  },
  figuresBlockExploring: {
    label: { en: 'Figures block exploring', fr: 'Les figurines gênent l’exploration' },
    detail: {
      en: 'They stop the sight that reveals tiles and searches.',
      fr: 'Elles coupent la vue qui révèle les dalles et sert aux détections.',
    },
  },
  secretFeats: {
    label: { en: 'Keep feats secret', fr: 'Exploits secrets' },
    detail: {
      en: 'Hands stay behind a curtain, and the game pauses whether or not a hero holds the card.',
      fr: 'Les mains restent derrière un rideau, et le jeu s’arrête que le héros ait la carte ou non.',
    },
  },
  solidFriends: {
    label: { en: 'Friends block the way', fr: 'Les alliés bloquent le passage' },
    detail: {
      en: 'Figures cannot pass through their own side.',
      fr: 'Les figurines ne traversent plus celles de leur camp.',
    },
  },
  engagement: {
    label: { en: 'Everyone grapples', fr: 'Tout le monde agrippe' },
    detail: {
      en: 'Each figure holds one adjacent enemy in place.',
      fr: 'Chaque figurine retient un ennemi adjacent.',
    },
  },
  guardFatigue: {
    label: { en: 'Fatigue on guard', fr: 'Fatigue en garde' },
    detail: {
      en: 'Fatigue may buy dice for a guard’s attack.',
      fr: 'La fatigue peut acheter des dés pour une attaque de garde.',
    },
  },
  countRoundWalls: {
    label: { en: 'Count round walls', fr: 'Compter en contournant les murs' },
    detail: {
      en: 'Command and Black Curse do not reach through walls.',
      fr: 'Commandement et Malédiction noire ne traversent pas les murs.',
    },
  },
  fallenGiveThreat: {
    label: { en: 'The fallen give threat', fr: 'Les évanouis comptent pour la menace' },
    detail: {
      en: 'Unconscious heroes count in the overlord’s income.',
      fr: 'Les héros évanouis comptent dans le gain du Seigneur.',
    },
  },
  askShields: {
    label: { en: 'Ask before using a shield', fr: 'Demander pour les boucliers' },
    detail: {
      en: 'Otherwise a ready shield is always raised.',
      fr: 'Sinon, un bouclier disponible sert d’office.',
    },
  },
};
