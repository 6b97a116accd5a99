export const attacks = {
  blast: {
    name: 'Explosion {rank}',
    description:
      'L’attaque peut frapper toute figurine à {rank, plural, one {# case} other {# cases}} ou moins de la case visée et en vue de celle-ci, alliés compris.',
  },
  bolt: {
    name: 'Foudre',
    description:
      'L’attaque peut couvrir une ligne de 8 cases sur 2. Elle ignore la portée et frappe tous ceux qui s’y trouvent, alliés compris.',
  },
  breath: {
    name: 'Souffle',
    description:
      'L’attaque peut couvrir un cône de 8 cases. Elle ignore la portée et frappe tous ceux qui s’y trouvent, alliés compris.',
  },
  leap: {
    name: 'Bond',
    description:
      'Peut bondir le long d’une ligne ou d’une colonne, jusqu’au double de son mouvement restant, et attaquer d’un seul jet tous les ennemis survolés. Son déplacement s’arrête là.',
  },
  sweep: {
    name: 'Balayage',
    description: 'Une attaque de mêlée inflige tous ses dégâts à chaque ennemi à portée.',
  },
  bash: {
    name: 'Fracas',
    description:
      'Peut ajouter des dés noirs, jusqu’à 5 dés de pouvoir. Le moindre blanc fait alors échouer l’attaque, et chaque éclair achète +5 dégâts et Transpercer 2.',
  },
  berserk: {
    name: 'Rage {rank}',
    description:
      'Tant que la figurine est blessée, chaque attaque ajoute ou améliore {rank, plural, one {# dé} other {# dés}} de pouvoir.',
  },
  darkPrayer: {
    name: 'Oraison funeste',
    description: 'Chaque éclair donne 1 pion menace, +1 en portée et +1 aux dégâts.',
  },
  morph: {
    name: 'Métamorphose {rank}',
    description:
      'Le Seigneur choisit la couleur de {rank, plural, one {# dé} other {# dés}} à chaque attaque. Un dé rouge, bleu ou blanc fixe le type de l’attaque.',
  },
  quickShot: {
    name: '{rank, plural, one {Tir rapide} other {Tir rapide #}}',
    description: 'Porte {rank, plural, one {# attaque} other {# attaques}} de plus à chaque activation.',
  },
  swarm: { name: 'Nuée', description: 'Lance 1 dé de pouvoir de plus par autre allié adjacent à la cible.' },
};
