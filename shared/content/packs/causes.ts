import { causesFrom } from '../../files/problem.ts';

/** What can be wrong with a pack that is well-formed JSON. */
export const packCause = causesFrom({
  unknownEntry: {
    en: 'There is no {shelf, select, heroes {hero} monsters {monster} items {item} other {feat}} “{name}”.',
    fr: '{shelf, select, heroes {Le héros} monsters {Le monstre} items {L’objet} other {L’exploit}} « {name} » n’existe pas.',
  },
  incomplete: {
    en: '“{name}” is a new id, so it needs "like", or else these keys: {keys}.',
    fr: '« {name} » est un nouvel identifiant : il lui faut "like", ou bien ces clés : {keys}.',
  },
  unknownIcon: {
    en: 'game-icons has no “{name}”, so a die is shown in its place.',
    fr: '« {name} » n’existe pas dans game-icons : un dé le remplace.',
  },
  noPrice: {
    en: 'A shop item needs a "price".',
    fr: 'Un objet du magasin doit avoir un prix, sous "price".',
  },
  potionSlot: {
    en: 'A potion needs both "slot": "potion" and its kind, under "potion".',
    fr: 'Une potion doit avoir à la fois "slot": "potion" et sa sorte, sous "potion".',
  },
  weaponSlot: {
    en: 'A weapon’s "slot" is oneHand or twoHands.',
    fr: 'Le "slot" d’une arme est oneHand ou twoHands.',
  },
  noDice: { en: 'An attack needs at least one die.', fr: 'Il faut au moins un dé pour attaquer.' },
  stealthDie: {
    en: 'The stealth die is added by the target’s Stealth, and belongs to no attack.',
    fr: 'Le dé de furtivité vient de la Furtivité de la cible, et n’appartient à aucune attaque.',
  },
  powerDice: {
    en: 'An attack rolls at most {limit} power dice.',
    fr: 'Une attaque lance au plus {limit} dés de pouvoir.',
  },
  featMoment: {
    en: 'This effect cannot be played at “{when}”.',
    fr: 'Cet effet ne peut pas se jouer au moment « {when} ».',
  },
  kitTrimmed: {
    en: '{hero} cannot buy or carry “{item}” with the starting coins, so it leaves the suggested gear.',
    fr: '{hero} ne peut pas acheter ou porter « {item} » avec ses pièces de départ : cet objet quitte l’équipement conseillé.',
  },
  banned: {
    en: 'The variant takes “{item}” out of the treasure decks (V6.5), so it is never drawn.',
    fr: 'La variante retire « {item} » des piles de trésors (V6.5) : cet objet n’est jamais pioché.',
  },
  nothingInside: {
    en: 'This pack adds nothing and changes nothing.',
    fr: 'Ce pack n’ajoute rien et ne change rien.',
  },
});
