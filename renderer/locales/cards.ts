import type { Item } from '../../shared/content/schema.ts';
import type { AttackType, DieId } from '../../shared/content/vocabulary.ts';
import type { Bilingual } from '../../shared/core/text.ts';
import type { Rank } from '../../shared/dungeon/vocabulary.ts';

export const statWords = {
  life: { en: 'Life', fr: 'Vie' },
  fatigue: { en: 'Fatigue', fr: 'Fatigue' },
  armour: { en: 'Armour', fr: 'Armure' },
  speed: { en: 'Speed', fr: 'Vitesse' },
  coins: { en: 'Coins', fr: 'Pièces' },
  conquest: { en: 'Conquest', fr: 'Conquête' },
  threat: { en: 'Threat', fr: 'Menace' },
} satisfies Record<string, Bilingual>;

export const attackWords: Record<AttackType, Bilingual> = {
  melee: { en: 'Melee', fr: 'Mêlée' },
  ranged: { en: 'Ranged', fr: 'Distance' },
  magic: { en: 'Magic', fr: 'Magie' },
};

export const dieWords: Record<DieId, Bilingual> = {
  red: { en: 'Red die', fr: 'Dé rouge' },
  blue: { en: 'Blue die', fr: 'Dé bleu' },
  white: { en: 'White die', fr: 'Dé blanc' },
  green: { en: 'Green die', fr: 'Dé vert' },
  yellow: { en: 'Yellow die', fr: 'Dé jaune' },
  black: { en: 'Black die', fr: 'Dé noir' },
  silver: { en: 'Silver die', fr: 'Dé argent' },
  gold: { en: 'Gold die', fr: 'Dé or' },
  stealth: { en: 'Stealth die', fr: 'Dé de furtivité' },
};

export const faceWords = {
  named: { en: '{die}: {face}', fr: '{die} : {face}' },
  miss: { en: 'miss', fr: 'raté' },
  blank: { en: 'blank', fr: 'face vierge' },
  range: { en: 'range {count}', fr: 'portée {count}' },
  damage: { en: '{count} damage', fr: '{count, plural, one {# dégât} other {# dégâts}}' },
  surges: {
    en: '{count, plural, one {# surge} other {# surges}}',
    fr: '{count, plural, one {# éclair} other {# éclairs}}',
  },
  enhancements: {
    en: '{count, plural, one {# enhancement} other {# enhancements}}',
    fr: '{count, plural, one {# augmentation} other {# augmentations}}',
  },
} satisfies Record<string, Bilingual>;

export const slotWords: Record<Item['slot'], Bilingual> = {
  oneHand: { en: 'One hand', fr: 'Une main' },
  twoHands: { en: 'Two hands', fr: 'Deux mains' },
  armour: { en: 'Armour', fr: 'Armure' },
  other: { en: 'Accessory', fr: 'Accessoire' },
  potion: { en: 'Potion', fr: 'Potion' },
};

export const itemWords = {
  rune: { en: 'Rune', fr: 'Rune' },
  armour: { en: '+{count} armour', fr: '+{count} en armure' },
  speedLimit: { en: 'Speed {count} at most', fr: 'Vitesse {count} au plus' },
  forbidsRunes: { en: 'Cannot be used with runes', fr: 'Incompatible avec les runes' },
  shield: {
    en: 'Once a round, cancels {count, plural, one {# wound} other {# wounds}}.',
    fr: 'Une fois par tour, annule {count, plural, one {# blessure} other {# blessures}}.',
  },
  ward: {
    en: 'Roll a power die for each wound: each surge cancels one.',
    fr: 'Un dé de pouvoir par blessure : chaque éclair en annule une.',
  },
  cursed: {
    en: 'Cursed: +1 threat a turn, even in the pack.',
    fr: 'Maudit : +1 menace par tour, même rangé.',
  },
  offHand: { en: 'Off hand:', fr: 'En seconde main :' },
} satisfies Record<string, Bilingual>;

export const rankWords: Record<Rank, Bilingual> = {
  normal: { en: 'Monster', fr: 'Monstre' },
  master: { en: 'Master monster', fr: 'Maître' },
  boss: { en: 'Boss', fr: 'Boss' },
};

export const sheetWords = {
  traits: { en: 'Power dice', fr: 'Dés de pouvoir' },
  attack: { en: 'Attack', fr: 'Attaque' },
  abilities: { en: 'Abilities', fr: 'Compétences' },
  tokens: { en: 'Tokens', fr: 'Marqueurs' },
  equipped: { en: 'Equipped', fr: 'Équipé' },
  pack: { en: 'Pack', fr: 'Paquetage' },
  emptyHands: { en: 'Nothing but bare hands.', fr: 'Rien que ses mains nues.' },
  emptyPack: { en: 'The pack is empty.', fr: 'Le paquetage est vide.' },
  exhausted: { en: 'Used this round', fr: 'Utilisé ce tour' },
  equip: { en: 'Equip', fr: 'Équiper' },
  unequip: { en: 'Put away', fr: 'Ranger' },
  drop: { en: 'Drop', fr: 'Jeter' },
  give: { en: 'Give to {name}', fr: 'Donner à {name}' },
  drink: { en: 'Drink', fr: 'Boire' },
  gearOnOwnTurn: {
    en: 'Gear can be changed during this hero’s own turn.',
    fr: 'L’équipement se change pendant le tour de ce héros.',
  },
  unseen: { en: 'Not yet seen by the heroes', fr: 'Pas encore vu par les héros' },
} satisfies Record<string, Bilingual>;
