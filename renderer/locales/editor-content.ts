import type { PotionKind } from '../../shared/content/vocabulary.ts';
import type { Bilingual } from '../../shared/core/text.ts';

export const contentWords = {
  wanderers: { en: 'Wandering monsters', fr: 'Monstres errants' },
  wanderersDetail: {
    en: 'The overlord buys these with threat. They arrive where the heroes began.',
    fr: 'Le Seigneur les achète avec sa menace. Ils arrivent là où les héros ont commencé.',
  },
  wanderer: { en: 'Wandering monster', fr: 'Monstre errant' },
  ownMonsters: { en: 'Your own monsters', fr: 'Vos propres monstres' },
  ownItems: { en: 'Your own items', fr: 'Vos propres objets' },
  newMonster: { en: 'New monster, starting from…', fr: 'Nouveau monstre, d’après…' },
  newItem: { en: 'New item, starting from…', fr: 'Nouvel objet, d’après…' },
  copyOf: { en: '{name} (copy)', fr: '{name} (copie)' },
  baseWidth: { en: 'Width of base', fr: 'Largeur du socle' },
  baseLength: { en: 'Length of base', fr: 'Longueur du socle' },
  figures: { en: 'Figures in the box', fr: 'Figurines dans la boîte' },
  dice: { en: 'Attack dice', fr: 'Dés d’attaque' },
  addDie: { en: 'Die', fr: 'Dé' },
  removeDie: { en: 'Take this die out', fr: 'Retirer ce dé' },
  addAbility: { en: 'Ability', fr: 'Compétence' },
  byTier: { en: 'By tier', fr: 'Par rang' },
  flavour: { en: 'A line of flavour', fr: 'Une ligne d’ambiance' },
  slot: { en: 'Worn as', fr: 'Emplacement' },
  source: { en: 'Tier', fr: 'Rang' },
  price: { en: 'Price', fr: 'Prix' },
  isWeapon: { en: 'A weapon', fr: 'Une arme' },
  onEveryAttack: { en: 'On every attack', fr: 'À chaque attaque' },
  surgeOption: { en: 'Use for surges', fr: 'Usage des éclairs' },
  surgeCost: { en: 'Surges spent', fr: 'Éclairs dépensés' },
  gives: { en: 'They give', fr: 'Ils donnent' },
  offHand: { en: 'In the off hand', fr: 'En seconde main' },
  shield: { en: 'Wounds blocked', fr: 'Blessures parées' },
  speedLimit: { en: 'Top speed', fr: 'Vitesse maximale' },
  whileEquipped: { en: 'While it is equipped', fr: 'Tant qu’il est équipé' },
  rune: { en: 'A rune', fr: 'Une rune' },
  forbidsRunes: { en: 'Cannot be used with runes', fr: 'Incompatible avec les runes' },
  ward: { en: 'Surges cancel wounds', fr: 'Les éclairs annulent des blessures' },
  cursed: { en: 'Cursed', fr: 'Maudit' },
} satisfies Record<string, Bilingual>;

export const tierWords = {
  shop: { en: 'Shop', fr: 'Magasin' },
  copper: { en: 'Copper', fr: 'Cuivre' },
  silver: { en: 'Silver', fr: 'Argent' },
  gold: { en: 'Gold', fr: 'Or' },
  diamond: { en: 'Diamond', fr: 'Diamant' },
} satisfies Record<string, Bilingual>;

export const potionWords: Record<PotionKind, Bilingual> = {
  healing: { en: 'Healing', fr: 'Soin' },
  vitality: { en: 'Vitality', fr: 'Vitalité' },
  power: { en: 'Power', fr: 'Pouvoir' },
  invulnerability: { en: 'Invulnerability', fr: 'Invulnérabilité' },
  invisibility: { en: 'Invisibility', fr: 'Invisibilité' },
};
