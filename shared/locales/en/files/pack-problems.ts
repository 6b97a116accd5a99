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
  needsVersion: 'This needs "formatVersion": {version} at the top of the file.',
  'power.empty': 'A power needs a clause, or a text for the players to apply.',
  'power.limit': 'A power with clauses has its limit on each clause.',
  'power.moment': 'This does nothing at “{when}”.',
  'power.lastingPrice':
    'A clause at “{when}” holds all the time, so it has no cost, limit, choice or duration.',
  'power.lastingWhom':
    'A clause at “{when}” reaches other figures only to add to their numbers, as a group with no sight and no pick.',
  'power.noTarget': 'There is no target at “{when}”.',
  'power.gainOnTarget':
    'A clause at “{when}” that reads its target can only add to a number or give a re-roll.',
  'power.itemCost': 'Only an item’s power can exhaust or discard it.',
  kitTrimmed: '{hero} cannot buy or carry “{item}” with the starting coins, so it leaves the suggested gear.',
  banned: 'The variant takes “{item}” out of the treasure decks (V6.5), so it is never drawn.',
  pictureDamaged: 'This picture is damaged: its content does not match its name.',
  nothingInside: 'This pack adds nothing and changes nothing.',
};
