export const workshopWords = {
  title: 'Workshop',
  cards: 'Cards',
  search: 'Search by name',
  noMatch: 'No card has that in its name.',
  new: 'New',
  changed: 'Changed',
  unfinished: 'Unfinished',
  copy: 'Make a copy',
  orChange: 'or change this one below.',
  delete: 'Delete',
  restore: 'Restore the original',
  preview: 'The card as players see it',
  notInPlay: 'This is kept, but new games will not have it until what is marked in red is mended.',
  level: 'At level',
  kept: '{count, plural, =0 {What you make goes into this pack, and into new games.} one {# card, saved as you go.} other {# cards, saved as you go.}}',
  share: 'Share as a file',
  pack: 'This pack',
  author: 'Author',
  otherPacks: 'Work on another pack',
  newPack: 'New pack',
};

export const shelfWords = {
  heroes: 'Heroes',
  monsters: 'Monsters',
  items: 'Items',
  feats: 'Feats',
};

export const cardFormWords = {
  blurb: 'One line about this hero',
  colour: 'Colour',
  featsDrawn: 'Feats drawn',
  kit: 'Suggested gear',
  family: 'Family',
  temperament: 'Temperament',
  deck: 'Deck',
  copies: 'Copies in the deck',
  failsOn: 'Fails when a power die shows',
  neverFails: 'No die is rolled',
  surge: 'A surge',
  blank: 'A blank',
  played: 'Played',
  onlyFor: 'Only for these attacks',
  cancels: 'It cancels the attack, the trap or the wanderer',
  featText: 'Text of the card',
  featByHand: 'Text of the card, which the players apply by hand',
  writeText: 'Write the text from the effect',
};

export const temperamentWords = {
  swarm: 'Swarms',
  skirmish: 'Skirmishes',
  guard: 'Guards its boss',
  hunt: 'Hunts the weak',
};

export const familyWords = {
  brute: 'Brute',
  undead: 'Undead',
  vermin: 'Vermin',
  caster: 'Caster',
  beast: 'Beast',
  giant: 'Giant',
  fiend: 'Fiend',
  serpent: 'Serpent',
};

export const featMomentWords = {
  turnStart: 'In its hero’s turn, before the action',
  turn: 'At any point of its hero’s turn',
  rolled: 'After its hero’s attack roll',
  attacked: 'Before an attack on its hero is rolled',
  hit: 'When an attack would wound its hero',
  trap: 'When a trap springs nearby',
  wanderer: 'When a wandering monster is paid for',
};

export const powerFormWords = {
  powers: 'Powers',
  power: 'Power',
  newPower: 'New power',
  powerName: 'Name of the power',
  clause: 'Effect that the app applies',
  byHand: 'Or a text, which the players apply by hand and tick when used',
  moreText: 'More text, if the players have anything to apply by hand',
  when: 'When',
  does: 'What happens',
  action: 'Action',
  whom: 'To whom',
  onlyIf: 'Only if',
  condition: 'Condition',
  lasts: 'For how long',
  cost: 'Cost and limit',
  limit: 'Limit',
  noLimit: 'No limit',
  optional: 'Ask first',
  basis: 'Counted',
  fixed: 'A fixed number',
  anyOf: 'one of these at least…',
  which: 'Which',
  add: 'Add',
};

export const costWords = {
  surges: 'Surges',
  fatigue: 'Fatigue',
  movement: 'Movement',
  life: 'Life',
  threat: 'Threat',
  exhaust: 'Exhaust the item',
  discard: 'Discard the item',
  halt: 'Give up the rest of the move',
};

export const keyWords = {
  one: 'One die only',
  amount: 'How much',
  times: 'Times',
  plus: 'Plus',
  atLeast: 'At least',
  atMost: 'At most',
  within: 'Within',
  abilities: 'Abilities',
  not: 'The opposite',
  inSight: 'In sight',
  withSelf: 'Itself included',
  pick: 'Only one, picked by the player',
  after: 'After the enemy’s attack',
};

export const portraitWords = {
  portrait: 'Portrait',
  keep: 'Use this portrait',
  zoom: 'Zoom',
  howTo: 'Drag the picture, or use the arrow keys, to place it in the circle.',
  tooHeavy: 'That picture is over {megabytes} MB.',
  unreadable: '“{name}” cannot be read as a picture. JPEG, PNG, WebP, GIF, BMP and AVIF can.',
};

export const oddsWords = {
  odds: 'Odds of one attack',
  withKit: 'Odds with the suggested gear',
  wielder: 'Wielded by',
  foe: 'Against',
  master: 'Master',
  range: 'Range, if not melee',
};
