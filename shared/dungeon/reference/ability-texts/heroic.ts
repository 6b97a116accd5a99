export const heroic = {
  bloodTrade: {
    name: { en: 'Blood price', fr: 'Prix du sang' },
    description: {
      en: 'As the turn starts, may once trade 1 fatigue for 1 life, or 1 life for 1 fatigue.',
      fr: 'Au début du tour, peut échanger une fois 1 point de fatigue contre 1 point de vie, ou l’inverse.',
    },
  },
  closeMagicPierce: {
    name: { en: 'Point-blank magic {rank}', fr: 'Magie à bout portant {rank}' },
    description: {
      en: 'Magic attacks on an adjacent enemy gain Pierce {rank}.',
      fr: 'Les attaques magiques contre un ennemi adjacent gagnent Transpercer {rank}.',
    },
  },
  falconer: {
    name: { en: 'Skye the falcon', fr: 'Ciel, le faucon' },
    description: {
      en: 'Monsters on or next to Skye’s space have 1 armour less, and 1 movement point less if they start their turn there.',
      fr: 'Les monstres sur la case de Ciel ou à côté perdent 1 en armure, et 1 point de mouvement s’ils y commencent leur tour.',
    },
  },
  featChoice: {
    name: { en: 'Well travelled', fr: 'Grande voyageuse' },
    description: {
      en: 'Picks her feat cards freely, once the other heroes have theirs.',
      fr: 'Choisit librement ses cartes d’exploit, une fois les autres héros servis.',
    },
  },
  magicDamage: {
    name: { en: '+{rank} magic damage', fr: '+{rank} aux dégâts magiques' },
    description: {
      en: 'Magic attacks deal {rank} more damage.',
      fr: 'Les dégâts des attaques magiques augmentent de {rank}.',
    },
  },
  mercy: {
    name: { en: 'Mercy {rank}', fr: 'Clémence {rank}' },
    description: {
      en: 'A monster that this hero’s attack leaves with {rank} life or less surrenders, and Undying does not bring it back.',
      fr: 'Un monstre que son attaque laisse à {rank, plural, one {# point} other {# points}} de vie ou moins se rend, sans qu’Immortel le ramène.',
    },
  },
  nimble: {
    name: { en: 'Nimble', fr: 'Insaisissable' },
    description: {
      en: 'May have an attacker re-roll one die, unless the attack is aimed. Cannot place a Dodge order.',
      fr: 'Peut faire relancer un dé à son attaquant, sauf s’il vise. Ne peut pas poser d’ordre Esquive.',
    },
  },
  orderSwap: {
    name: { en: 'Change of plan', fr: 'Changement de plan' },
    description: {
      en: 'May spend 2 fatigue to swap a placed order for another.',
      fr: 'Peut dépenser 2 points de fatigue pour remplacer l’ordre posé par un autre.',
    },
  },
  painFuelled: {
    name: { en: 'Fuelled by pain', fr: 'Nourri par la douleur' },
    description: {
      en: 'Regains {rank} fatigue whenever wounded.',
      fr: 'Regagne {rank, plural, one {# point} other {# points}} de fatigue chaque fois qu’il est blessé.',
    },
  },
  steadyHand: {
    name: { en: 'Steady hand', fr: 'Main sûre' },
    description: {
      en: 'May re-roll one green, yellow or power die of each attack that is neither aimed nor dodged.',
      fr: 'Peut relancer un dé vert, jaune ou de pouvoir à chaque attaque qui n’est ni visée ni esquivée.',
    },
  },
  telekinesis: {
    name: { en: 'Telekinesis', fr: 'Télékinésie' },
    description: {
      en: 'Once a turn, for 1 fatigue: opens a door, springs a detected trap, or shifts a small figure, gold or a chest by one space, all in sight.',
      fr: 'Une fois par tour, pour 1 point de fatigue : ouvre une porte, déclenche un piège détecté, ou déplace d’une case une petite figurine, de l’or ou un coffre, en vue.',
    },
  },
  threatWard: {
    name: { en: 'Quiet spirits', fr: 'Esprits apaisés' },
    description: {
      en: 'The overlord gains {rank} less threat each turn.',
      fr: 'Le Seigneur gagne {rank, plural, one {# pion} other {# pions}} menace de moins à chaque tour.',
    },
  },
  tough: {
    name: { en: 'Tough', fr: 'Coriace' },
    description: {
      en: 'Takes 1 wound less after every other reduction, but at least 1 from a trap or an attack that wounds.',
      fr: 'Subit 1 blessure de moins après toute autre réduction, mais au moins 1 quand un piège ou une attaque le blesse.',
    },
  },
  unseenStrike: {
    name: { en: 'From the shadows {rank}', fr: 'Surgi de l’ombre {rank}' },
    description: {
      en: '+{rank} damage against a target that could not see this hero when the turn began.',
      fr: '+{rank} aux dégâts contre une cible qui ne le voyait pas au début du tour.',
    },
  },
  wandererWard: {
    name: { en: 'Cold trail', fr: 'Piste effacée' },
    description: {
      en: 'A wandering monster costs the overlord {rank} more threat.',
      fr: 'Un monstre errant coûte au Seigneur {rank, plural, one {# pion} other {# pions}} menace de plus.',
    },
  },
};
