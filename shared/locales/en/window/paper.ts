export const formWords = {
  discardTitle: 'Drop what you have entered?',
  discardText: 'Nothing in this form has been kept yet.',
  discard: 'Drop it',
  keepEditing: 'Back to the form',
  wholeNumber: 'Type a whole number from {min, number} to {max, number}.',
  findItem: 'Add an item: type its name',
  findHero: 'Find a hero by name or power',
  findVeteran: 'Find a hero or a player',
  findScenario: 'Find a scenario',
  noMatch: 'Nothing matches “{query}”.',
  remove: 'Remove: {item}',
};

export const sheetFormWords = {
  enter: 'Paper sheet',
  enterHint: 'Enter this hero’s level, coins, dice and items from a campaign in progress.',
  enterTitle: '{name}, as on paper',
  correct: 'Correct the sheet',
  correctTitle: 'Correct the sheet of {name}',
  correctText: 'Nothing is paid or charged, and the chronicle notes each change.',
  keep: 'Keep this sheet',
  level: 'Level',
  fallen: 'Fallen',
  fallenDetail: 'Has yet to pay {coins, number} at the temple.',
  advanceDue: 'Advance still to be paid',
  advanceDetail: 'Adds {coins, number} to these coins in town.',
  dice: '{type}: {die}',
  add: 'Add: {die}',
  diceHelp: 'Click a die to take it off. A trait holds {limit} at most.',
  items: 'Items',
  startAt: 'Start at chapter {chapter}',
  chapter: '{chapter}. {title}',
};

export const cardboardWords = {
  open: 'Played on cardboard…',
  title: 'A scenario played on cardboard',
  scenario: 'Scenario',
  other: 'Another scenario',
  otherTitle: 'Its title',
  titleNeeded: 'Give this scenario a title.',
  result: 'Result',
  piles: 'Gold piles',
  fell: 'Fell',
  lifeLeft: 'Life left',
  fatigueLeft: 'Fatigue left',
  findItem: 'Add an item found',
  spent: 'Click what was used up',
  record: 'Record and pay',
};

export const pickWords = {
  heading: 'The next scenario',
  levels: '{span, plural, =0 {Level {min}} other {Levels {min} to {max}}}',
  played: 'Already played',
  change: 'Pick another scenario',
  unpicked: 'The next scenario is picked at the gate, from the library.',
  chapter: 'Chapter {chapter}',
  openEnded: 'Open-ended',
  end: 'End the campaign',
  endTitle: 'End this campaign?',
  endText: 'Its chronicle stays, and its heroes can go on to another story.',
};

export const storyWords = {
  receipts: 'Receipts ({count})',
  pay: 'Pay and levels',
  interlude: 'Interlude',
  cardboard: 'Level {level} · on cardboard',
  champion:
    '{count, plural, one {{names} slew} other {{names} each slew}} {kills, plural, one {# monster} other {# monsters}}{total, plural, =0 {} other {, of the party’s #}}.',
  fell: '{names} {count, plural, one {was} other {were}} struck down.',
  allStood: 'Everyone came out standing.',
  treasures: '{name} brought back: {items}.',
};

export const printWords = {
  open: 'Print',
  title: 'Print sheets and cards',
  purpose: 'An A4 PDF: a page for each hero, then cards of 63 × 88 mm, nine to a page.',
  sheets: 'Hero sheets',
  carried: 'Their items and powers, as cards',
  decks: 'Whole decks',
  feats: 'Feats',
  ofTheBox: '{deck}, from the box',
  cards: '{count, plural, one {# card} other {# cards}}',
  save: 'Save the PDF',
  nothing: 'Switch on something to print.',
  saved: 'Ready: {name}',
};
