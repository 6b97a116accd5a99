export const workshopWords = {
  title: 'Atelier',
  cards: 'Cartes',
  search: 'Chercher par nom',
  noMatch: 'Aucune carte ne porte ce nom.',
  new: 'Nouveau',
  changed: 'Modifié',
  unfinished: 'Inachevé',
  copy: 'Faire une copie',
  orChange: 'ou modifiez celle-ci ci-dessous.',
  delete: 'Supprimer',
  restore: 'Rétablir l’original',
  preview: 'La carte telle que les joueurs la voient',
  notInPlay:
    'C’est conservé, mais les nouvelles parties ne l’auront pas tant que ce qui est en rouge n’est pas corrigé.',
  level: 'Au niveau',
  kept: '{count, plural, =0 {Vos créations iront dans ce pack et les nouvelles parties.} one {# carte, enregistrée à mesure.} other {# cartes, enregistrées à mesure.}}',
  share: 'Partager en fichier',
  pack: 'Ce pack',
  author: 'Auteur',
  otherPacks: 'Travailler sur un autre pack',
  newPack: 'Nouveau pack',
};

export const shelfWords = {
  heroes: 'Héros',
  monsters: 'Monstres',
  items: 'Objets',
  feats: 'Exploits',
};

export const cardFormWords = {
  blurb: 'Une ligne sur ce héros',
  colour: 'Couleur',
  featsDrawn: 'Exploits piochés',
  kit: 'Équipement conseillé',
  family: 'Famille',
  temperament: 'Tempérament',
  deck: 'Pioche',
  copies: 'Exemplaires',
  failsOn: 'Échoue si un dé de pouvoir donne',
  neverFails: 'Aucun dé n’est lancé',
  surge: 'Un éclair',
  blank: 'Une face vierge',
  played: 'Se joue',
  onlyFor: 'Seulement pour ces attaques',
  cancels: 'Il annule l’attaque, le piège ou le monstre errant',
  featText: 'Texte de la carte',
  featByHand: 'Texte de la carte, que les joueurs appliquent eux-mêmes',
  writeText: 'Écrire le texte d’après l’effet',
};

export const temperamentWords = {
  swarm: 'Attaque en meute',
  skirmish: 'Harcèle',
  guard: 'Garde son chef',
  hunt: 'Traque les faibles',
};

export const familyWords = {
  brute: 'Brute',
  undead: 'Mort-vivant',
  vermin: 'Vermine',
  caster: 'Mage',
  beast: 'Bête',
  giant: 'Colosse',
  fiend: 'Démon',
  serpent: 'Serpent',
};

export const featMomentWords = {
  turnStart: 'Au tour de son héros, avant l’action',
  turn: 'À tout moment du tour de son héros',
  rolled: 'Après le jet d’attaque de son héros',
  attacked: 'Avant le jet d’une attaque contre son héros',
  hit: 'Quand une attaque va blesser son héros',
  trap: 'Quand un piège se déclenche à proximité',
  wanderer: 'Quand un monstre errant est payé',
};

export const powerFormWords = {
  powers: 'Pouvoirs',
  power: 'Pouvoir',
  newPower: 'Nouveau pouvoir',
  powerName: 'Nom du pouvoir',
  clause: 'Effet appliqué par l’application',
  byHand: 'Ou un texte, que les joueurs appliquent eux-mêmes et cochent après usage',
  moreText: 'Texte en plus, si les joueurs ont quelque chose à appliquer eux-mêmes',
  when: 'Quand',
  does: 'Ce qui se passe',
  action: 'Action',
  whom: 'Pour qui',
  onlyIf: 'Seulement si',
  condition: 'Condition',
  lasts: 'Pour combien de temps',
  cost: 'Coût et limite',
  limit: 'Limite',
  noLimit: 'Sans limite',
  optional: 'Demander d’abord',
  basis: 'Calcul',
  fixed: 'Nombre fixe',
  anyOf: 'au moins l’une de celles-ci…',
  which: 'Précisez',
  add: 'Ajouter',
};

export const costWords = {
  surges: 'Éclairs',
  fatigue: 'Fatigue',
  movement: 'Mouvement',
  life: 'Vie',
  threat: 'Menace',
  exhaust: 'Épuiser l’objet',
  discard: 'Défausser l’objet',
  halt: 'Renoncer au reste du déplacement',
};

export const keyWords = {
  one: 'Un seul dé',
  amount: 'Combien',
  times: 'Fois',
  plus: 'Plus',
  atLeast: 'Au moins',
  atMost: 'Au plus',
  within: 'Distance',
  abilities: 'Compétences',
  not: 'Le contraire',
  inSight: 'En vue',
  withSelf: 'Soi-même compris',
  pick: 'Un seul, au choix du joueur',
  after: 'Après l’attaque ennemie',
};

export const portraitWords = {
  portrait: 'Portrait',
  keep: 'Utiliser ce portrait',
  zoom: 'Zoom',
  howTo: 'Faites glisser l’image, ou utilisez les flèches, pour la placer dans le cercle.',
  tooHeavy: 'Cette image dépasse {megabytes} Mo.',
  unreadable:
    '« {name} » n’est pas une image lisible. Les formats JPEG, PNG, WebP, GIF, BMP et AVIF le sont.',
};

export const oddsWords = {
  odds: 'Chances d’une attaque',
  withKit: 'Chances, équipement conseillé',
  wielder: 'Aux mains de',
  foe: 'Contre',
  master: 'Maître',
  range: 'Portée, hors mêlée',
};
