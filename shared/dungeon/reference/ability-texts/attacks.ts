export const attacks = {
  blast: {
    name: { en: 'Blast {rank}', fr: 'Explosion {rank}' },
    description: {
      en: 'The attack may strike every figure within {rank, plural, one {# space} other {# spaces}} of the target space and in sight of it, friends too.',
      fr: 'L’attaque peut frapper toute figurine à {rank, plural, one {# case} other {# cases}} ou moins de la case visée et en vue de celle-ci, alliés compris.',
    },
  },
  bolt: {
    name: { en: 'Bolt', fr: 'Foudre' },
    description: {
      en: 'The attack may fill a line 8 spaces long and 2 wide. It ignores range and strikes everyone inside, friends too.',
      fr: 'L’attaque peut couvrir une ligne de 8 cases sur 2. Elle ignore la portée et frappe tous ceux qui s’y trouvent, alliés compris.',
    },
  },
  breath: {
    name: { en: 'Breath', fr: 'Souffle' },
    description: {
      en: 'The attack may fill a cone 8 spaces long. It ignores range and strikes everyone inside, friends too.',
      fr: 'L’attaque peut couvrir un cône de 8 cases. Elle ignore la portée et frappe tous ceux qui s’y trouvent, alliés compris.',
    },
  },
  leap: {
    name: { en: 'Leap', fr: 'Bond' },
    description: {
      en: 'May jump along a row or column, up to twice its remaining movement, and attack every enemy crossed with one roll. This ends its move.',
      fr: 'Peut bondir le long d’une ligne ou d’une colonne, jusqu’au double de son mouvement restant, et attaquer d’un seul jet tous les ennemis survolés. Son déplacement s’arrête là.',
    },
  },
  sweep: {
    name: { en: 'Sweep', fr: 'Balayage' },
    description: {
      en: 'A melee attack deals its full damage to every enemy within reach.',
      fr: 'Une attaque de mêlée inflige tous ses dégâts à chaque ennemi à portée.',
    },
  },
  bash: {
    name: { en: 'Bash', fr: 'Fracas' },
    description: {
      en: 'May add black dice, up to 5 power dice. Any blank is then a miss, and each surge buys +5 damage and Pierce 2.',
      fr: 'Peut ajouter des dés noirs, jusqu’à 5 dés de pouvoir. Le moindre blanc fait alors échouer l’attaque, et chaque éclair achète +5 dégâts et Transpercer 2.',
    },
  },
  berserk: {
    name: { en: 'Berserk {rank}', fr: 'Rage {rank}' },
    description: {
      en: 'While wounded, adds or upgrades {rank, plural, one {# power die} other {# power dice}} in each attack.',
      fr: 'Tant que la figurine est blessée, chaque attaque ajoute ou améliore {rank, plural, one {# dé} other {# dés}} de pouvoir.',
    },
  },
  darkPrayer: {
    name: { en: 'Dark Prayer', fr: 'Oraison funeste' },
    description: {
      en: 'Each surge gives 1 threat, +1 range and +1 damage.',
      fr: 'Chaque éclair donne 1 pion menace, +1 en portée et +1 aux dégâts.',
    },
  },
  morph: {
    name: { en: 'Morph {rank}', fr: 'Métamorphose {rank}' },
    description: {
      en: 'The overlord picks the colour of {rank, plural, one {# die} other {# dice}} in each attack. A red, blue or white one sets the type of attack.',
      fr: 'Le Seigneur choisit la couleur de {rank, plural, one {# dé} other {# dés}} à chaque attaque. Un dé rouge, bleu ou blanc fixe le type de l’attaque.',
    },
  },
  quickShot: {
    name: {
      en: '{rank, plural, one {Quick Shot} other {Quick Shot #}}',
      fr: '{rank, plural, one {Tir rapide} other {Tir rapide #}}',
    },
    description: {
      en: 'Has {rank, plural, one {# more attack} other {# more attacks}} each time it is activated.',
      fr: 'Porte {rank, plural, one {# attaque} other {# attaques}} de plus à chaque activation.',
    },
  },
  swarm: {
    name: { en: 'Swarm', fr: 'Nuée' },
    description: {
      en: 'Rolls 1 more power die for each other friend adjacent to the target.',
      fr: 'Lance 1 dé de pouvoir de plus par autre allié adjacent à la cible.',
    },
  },
};
