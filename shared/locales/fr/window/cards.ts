export const statWords = {
  life: 'Vie',
  fatigue: 'Fatigue',
  armour: 'Armure',
  speed: 'Vitesse',
  coins: 'Pièces',
  conquest: 'Conquête',
  threat: 'Menace',
};

export const attackWords = { melee: 'Mêlée', ranged: 'Distance', magic: 'Magie' };

export const dieWords = {
  red: 'Dé rouge',
  blue: 'Dé bleu',
  white: 'Dé blanc',
  green: 'Dé vert',
  yellow: 'Dé jaune',
  black: 'Dé noir',
  silver: 'Dé argent',
  gold: 'Dé or',
  stealth: 'Dé de furtivité',
};

export const faceWords = {
  named: '{die} : {face}',
  miss: 'raté',
  blank: 'face vierge',
  range: 'portée {count}',
  damage: '{count, plural, one {# dégât} other {# dégâts}}',
  surges: '{count, plural, one {# éclair} other {# éclairs}}',
  enhancements: '{count, plural, one {# augmentation} other {# augmentations}}',
};

export const slotWords = {
  oneHand: 'Une main',
  twoHands: 'Deux mains',
  armour: 'Armure',
  other: 'Accessoire',
  potion: 'Potion',
};

export const sourceWords = {
  shop: 'Magasin',
  copper: 'Trésor de cuivre',
  silver: 'Trésor d’argent',
  gold: 'Trésor d’or',
  relic: 'Relique',
  darkRelic: 'Relique noire',
};

export const itemWords = {
  rune: 'Rune',
  armour: '+{count} en armure',
  speedLimit: 'Vitesse {count} au plus',
  wardOn:
    'Un dé de pouvoir par blessure : chaque {face, select, blank {face vierge} enhancement {augmentation} other {face sans éclair}} en annule une.',
  wholeBlow: 'Une fois par tour, annule toutes les blessures d’une attaque.',
  forbidsRunes: 'Incompatible avec les runes',
  shield: 'Une fois par tour, annule {count, plural, one {# blessure} other {# blessures}}.',
  ward: 'Un dé de pouvoir par blessure : chaque éclair en annule une.',
  cursed: 'Maudit : +1 menace par tour, même rangé.',
  offHand: 'En seconde main :',
};

export const rankWords = { normal: 'Monstre', master: 'Maître', boss: 'Boss' };

export const sheetWords = {
  traits: 'Dés de pouvoir',
  attack: 'Attaque',
  abilities: 'Compétences',
  powerUsed: 'Utilisé',
  tokens: 'Marqueurs',
  equipped: 'Équipé',
  pack: 'Paquetage',
  emptyHands: 'Rien que ses mains nues.',
  emptyPack: 'Le paquetage est vide.',
  exhausted: 'Utilisé ce tour',
  equip: 'Équiper',
  unequip: 'Ranger',
  drop: 'Jeter',
  give: 'Donner à {name}',
  drink: 'Boire',
  gearOnOwnTurn: 'L’équipement se change pendant le tour de ce héros.',
  unseen: 'Pas encore vu par les héros',
};
