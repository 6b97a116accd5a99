export const statWords = {
  life: 'Life',
  fatigue: 'Fatigue',
  armour: 'Armour',
  speed: 'Speed',
  coins: 'Coins',
  conquest: 'Conquest',
  threat: 'Threat',
};

export const attackWords = { melee: 'Melee', ranged: 'Ranged', magic: 'Magic' };

export const dieWords = {
  red: 'Red die',
  blue: 'Blue die',
  white: 'White die',
  green: 'Green die',
  yellow: 'Yellow die',
  black: 'Black die',
  silver: 'Silver die',
  gold: 'Gold die',
  stealth: 'Stealth die',
};

export const faceWords = {
  named: '{die}: {face}',
  miss: 'miss',
  blank: 'blank',
  range: 'range {count}',
  damage: '{count} damage',
  surges: '{count, plural, one {# surge} other {# surges}}',
  enhancements: '{count, plural, one {# enhancement} other {# enhancements}}',
};

export const slotWords = {
  oneHand: 'One hand',
  twoHands: 'Two hands',
  armour: 'Armour',
  other: 'Accessory',
  potion: 'Potion',
};

export const sourceWords = {
  shop: 'Shop',
  copper: 'Copper treasure',
  silver: 'Silver treasure',
  gold: 'Gold treasure',
  relic: 'Relic',
  darkRelic: 'Dark relic',
};

export const itemWords = {
  rune: 'Rune',
  armour: '+{count} armour',
  speedLimit: 'Speed {count} at most',
  wardOn:
    'Roll a power die for each wound: each {face, select, blank {blank} enhancement {enhancement} other {face but a surge}} cancels one.',
  wholeBlow: 'Once a round, cancels all the wounds of one attack.',
  forbidsRunes: 'Cannot be used with runes',
  shield: 'Once a round, cancels {count, plural, one {# wound} other {# wounds}}.',
  ward: 'Roll a power die for each wound: each surge cancels one.',
  cursed: 'Cursed: +1 threat a turn, even in the pack.',
  offHand: 'Off hand:',
};

export const rankWords = { normal: 'Monster', master: 'Master monster', boss: 'Boss' };

export const sheetWords = {
  traits: 'Power dice',
  attack: 'Attack',
  abilities: 'Abilities',
  powerUsed: 'Used',
  tokens: 'Tokens',
  equipped: 'Equipped',
  pack: 'Pack',
  emptyHands: 'Nothing but bare hands.',
  emptyPack: 'The pack is empty.',
  exhausted: 'Used this round',
  equip: 'Equip',
  unequip: 'Put away',
  drop: 'Drop',
  give: 'Give to {name}',
  drink: 'Drink',
  gearOnOwnTurn: 'Gear can be changed during this hero’s own turn.',
  unseen: 'Not yet seen by the heroes',
};
