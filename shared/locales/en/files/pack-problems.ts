export const packCause = {
  unknownEntry:
    'There is no {shelf, select, heroes {hero} monsters {monster} items {item} other {feat}} “{name}”.',
  incomplete: '“{name}” is a new id, so it needs "like", or else these keys: {keys}.',
  unknownIcon: 'game-icons has no “{name}”, so a die is shown in its place.',
  noPrice: 'A shop item needs a "price".',
  potionSlot: 'A potion needs both "slot": "potion" and its kind, under "potion".',
  weaponSlot: 'A weapon’s "slot" is oneHand or twoHands.',
  noDice: 'An attack needs at least one die.',
  stealthDie: 'The stealth die is added by the target’s Stealth, and belongs to no attack.',
  powerDice: 'An attack rolls at most {limit} power dice.',
  featMoment: 'This effect cannot be played at “{when}”.',
  kitTrimmed: '{hero} cannot buy or carry “{item}” with the starting coins, so it leaves the suggested gear.',
  banned: 'The variant takes “{item}” out of the treasure decks (V6.5), so it is never drawn.',
  nothingInside: 'This pack adds nothing and changes nothing.',
};
