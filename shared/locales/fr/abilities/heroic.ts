export const heroic = {
  bloodTrade: {
    name: 'Prix du sang',
    description:
      'Au début du tour, peut échanger une fois 1 point de fatigue contre 1 point de vie, ou l’inverse.',
  },
  closeMagicPierce: {
    name: 'Magie à bout portant {rank}',
    description: 'Les attaques magiques contre un ennemi adjacent gagnent Transpercer {rank}.',
  },
  falconer: {
    name: 'Ciel, le faucon',
    description:
      'Les monstres sur la case de Ciel ou à côté perdent 1 en armure, et 1 point de mouvement s’ils y commencent leur tour.',
  },
  featChoice: {
    name: 'Grande voyageuse',
    description: 'Choisit librement ses cartes d’exploit, une fois les autres héros servis.',
  },
  magicDamage: {
    name: '+{rank} aux dégâts magiques',
    description: 'Les dégâts des attaques magiques augmentent de {rank}.',
  },
  mercy: {
    name: 'Clémence {rank}',
    description:
      'Un monstre que son attaque laisse à {rank, plural, one {# point} other {# points}} de vie ou moins se rend, sans qu’Immortel le ramène.',
  },
  nimble: {
    name: 'Insaisissable',
    description:
      'Peut faire relancer un dé à son attaquant, sauf s’il vise. Ne peut pas poser d’ordre Esquive.',
  },
  orderSwap: {
    name: 'Changement de plan',
    description: 'Peut dépenser 2 points de fatigue pour remplacer l’ordre posé par un autre.',
  },
  painFuelled: {
    name: 'Nourri par la douleur',
    description:
      'Regagne {rank, plural, one {# point} other {# points}} de fatigue chaque fois qu’il est blessé.',
  },
  steadyHand: {
    name: 'Main sûre',
    description:
      'Peut relancer un dé vert, jaune ou de pouvoir à chaque attaque qui n’est ni visée ni esquivée.',
  },
  telekinesis: {
    name: 'Télékinésie',
    description:
      'Une fois par tour, pour 1 point de fatigue : ouvre une porte, déclenche un piège détecté, ou déplace d’une case une petite figurine, de l’or ou un coffre, en vue.',
  },
  threatWard: {
    name: 'Esprits apaisés',
    description:
      'Le Seigneur gagne {rank, plural, one {# pion} other {# pions}} menace de moins à chaque tour.',
  },
  tough: {
    name: 'Coriace',
    description:
      'Subit 1 blessure de moins après toute autre réduction, mais au moins 1 quand un piège ou une attaque le blesse.',
  },
  unseenStrike: {
    name: 'Surgi de l’ombre {rank}',
    description: '+{rank} aux dégâts contre une cible qui ne le voyait pas au début du tour.',
  },
  wandererWard: {
    name: 'Piste effacée',
    description:
      'Un monstre errant coûte au Seigneur {rank, plural, one {# pion} other {# pions}} menace de plus.',
  },
};
