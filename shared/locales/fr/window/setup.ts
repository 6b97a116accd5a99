export const scenarioWords = {
  heading: 'Choisissez un donjon',
  step: 'Étape {step} sur 2',
  tutorial: 'Tutoriel',
  added: 'Ajouté par vous',
  length: 'Environ{hours, plural, =0 {} other { # h}}{minutes, plural, =0 {} other { # min}}',
  levels: '{span, plural, =0 {Niveau {min}} other {Niveaux {min} à {max}}}',
  addFile: 'Ajouter un fichier de scénario',
  addFileDetail: 'Cliquez pour le choisir, ou déposez-le sur cette fenêtre.',
  outdoor: 'En extérieur',
  level: 'Niveau des monstres',
  recommended: 'Conseillé pour ce donjon.',
  notRecommended: 'Ce donjon n’est pas prévu pour ce niveau.',
  next: 'Réunir l’équipe',
};

export const partyWords = {
  heading: 'Réunissez l’équipe',
  back: 'Donjons',
  readyParty: 'Équipe toute prête',
  heroCount: '{count} héros',
  party: 'Votre équipe',
  heroes: 'Héros',
  shop: 'Magasin',
  gear: 'Équipement',
  levelGear: 'Équipés au niveau {level}',
  boughtGear: '{coins} pièces chacun',
  levelGearText: 'À peu près l’équipement et l’entraînement d’un héros de campagne arrivé au niveau {level}.',
  shopFor: 'Magasin pour {name}',
  dismiss: 'Renvoyer {name}',
  seatNeeded: 'Choisissez un héros',
  seatOptional: 'Une place de plus',
  inParty: 'Dans l’équipe',
  show: 'Afficher',
  buy: 'Acheter',
  giveBack: 'Rendre {item}',
  returnAll: 'Tout rendre',
  kit: 'Équipement conseillé',
  purse: 'Reste {coins} pièces sur {total}',
  nothingBought: 'Aucun achat pour l’instant.',
  inPack: 'dans le paquetage',
  income: 'Le Seigneur gagnera {income, plural, one {# pion} other {# pions}} menace par tour.',
  why: 'Pourquoi ?',
  begin: 'Entrer dans le donjon',
};

export const aisleWords = {
  all: 'Tout',
  defence: 'Défense',
  other: 'Accessoires',
  potion: 'Potions',
};

export const playerWords = {
  heading: 'Qui joue',
  overlord: 'Le Seigneur',
  playedBy: 'Qui joue {name}',
  person: 'Humain',
  bot: 'Automate',
  peeking: 'Autoriser les coups d’œil',
  peekingDetail: 'La table peut voir ses secrets et utiliser les outils de l’arbitre.',
};

export const overlordWords = {
  easy: { label: 'Facile', detail: 'L’application joue les monstres, et commet des erreurs.' },
  normal: { label: 'Normal', detail: 'L’application joue les monstres avec bon sens.' },
  hard: { label: 'Difficile', detail: 'L’application joue les monstres sans pitié.' },
};

export const overlordWordsParts = {
  person: {
    detail: 'L’un de vous joue les monstres. Choisissez une difficulté pour les confier à l’application.',
  },
};

export const optionGroupWords = {
  table: 'À la table',
  variant: 'Options de la variante',
  rulings: 'Points qui font débat',
};

export const optionWords = {
  physicalDice: { label: 'Dés réels', detail: 'Lancez vos propres dés, puis cliquez sur les faces.' },
  easySteps: {
    label: 'Paliers de dégâts adoucis',
    detail: 'Les coups des monstres infligent moins de blessures.',
  },
  figuresBlockExploring: {
    label: 'Les figurines gênent l’exploration',
    detail: 'Elles coupent la vue qui révèle les dalles et sert aux détections.',
  },
  secretFeats: {
    label: 'Exploits secrets',
    detail: 'Les mains restent derrière un rideau, et le jeu s’arrête que le héros ait la carte ou non.',
  },
  solidFriends: {
    label: 'Les alliés bloquent le passage',
    detail: 'Les figurines ne traversent plus celles de leur camp.',
  },
  engagement: { label: 'Tout le monde agrippe', detail: 'Chaque figurine retient un ennemi adjacent.' },
  guardFatigue: {
    label: 'Fatigue en garde',
    detail: 'La fatigue peut acheter des dés pour une attaque de garde.',
  },
  boxTreasures: {
    label: 'Les trésors de la boîte',
    detail:
      'Les coffres puisent dans les trois paquets du jeu imprimé, caches comprises, au lieu de ceux d’Oubliette.',
  },
  countRoundWalls: {
    label: 'Compter en contournant les murs',
    detail: 'Commandement et Malédiction noire ne traversent pas les murs.',
  },
  fallenGiveThreat: {
    label: 'Les évanouis comptent pour la menace',
    detail: 'Les héros évanouis comptent dans le gain du Seigneur.',
  },
  fewerQuestions: {
    label: 'Ne demander que si cela compte',
    detail: 'Sinon, chaque occasion de jouer un exploit ou de choisir des dés est une question.',
  },
  askShields: {
    label: 'Demander pour les boucliers',
    detail: 'Sinon, un bouclier disponible sert d’office.',
  },
};

export const heroFilterWords = {
  attack: 'Meilleure attaque',
  anyAttack: 'Tous',
  box: 'Boîte',
  none: 'Aucun héros ne répond à ces filtres.',
  boxes: {
    all: 'Toutes les boîtes',
    base: 'Jeu de base',
    wellOfDarkness: 'Le Puits des ténèbres',
    altarOfDespair: 'L’Autel du désespoir',
    tombOfIce: 'Le Tombeau de glace',
    promo: 'Promotionnels',
    own: 'Les vôtres',
  },
};
