import { DOOR, TRAP } from './choices.ts';

export const exploringMessages = {
  'log.revealed': '<r>Revealed</r>: <b>{tile}</b>.',
  'log.closetRevealed': '<r>Revealed</r>: a hidden part of <b>{tile}</b>.',
  'log.opens': `<b>{who}</b> opens ${DOOR}.`,
  'log.closes': `<b>{who}</b> closes ${DOOR}.`,
  'log.unlocks': '<b>{who}</b> turns the key: {key}.',
  'log.doorOpensItself': 'A door swings open by itself.',
  'log.seesExits':
    'From inside the passage, <b>{who}</b> <r>sees</r> {count, plural, one {# more exit} other {# more exits}}.',
  'log.trapsFound':
    'The <r>search</r> of <b>{who}</b> finds {count, plural, =0 {no trap} one {# trap} other {# traps}}.',
  'log.passagesFound':
    'The <r>search</r> of <b>{who}</b> finds {count, plural, =0 {no secret door} one {# secret door} other {# secret doors}}.',
  'log.fallsInPit': '<b>{who}</b> falls into a <r>pit</r>.',
  'log.spikedPit': 'The floor gives way under <b>{who}</b>: a <r>spiked pit</r>!',
  'log.caveIn': 'The roof comes down on <b>{who}</b>: a <r>cave-in</r>!',
  'log.trapBehind': `Behind <b>{who}</b>, ${TRAP} <r>goes off</r> and harms no one.`,
  'log.pitAvoided': 'A blank: <b>{who}</b> <r>leaps aside</r>.',
  'log.pitTaken': 'The <r>spikes</r> deal {wounds, plural, one {# wound} other {# wounds}}.',
  'log.caveInSum':
    '<r>Falling rock</r>: {most} − {surges, plural, one {# surge} other {# surges}} = {wounds, plural, one {# wound} other {# wounds}}.',
  'log.gold': '<b>{who}</b> finds <r>gold</r>: {coins} coins for each hero.',
  'log.picksUp': '<b>{who}</b> picks up: {item}.',
  'log.chest': '<b>{who}</b> opens a <r>chest</r>: one treasure for each hero.',
  'log.draws': '<b>{who}</b> draws: {item}.',
  'log.cashes': '<b>{who}</b> takes <r>{coins} coins</r> instead of: {item}.',
  'log.reshuffle': 'The discarded treasures become the new <r>deck</r>.',
  'log.noTreasureLeft': 'No <r>treasure</r> is left, so <b>{who}</b> takes {coins} coins.',
  'log.equips': '<b>{who}</b> equips: {item}.',
  'log.packs': '<b>{who}</b> puts away: {item}.',
  'log.drops': '<b>{who}</b> leaves behind: {item}.',
  'log.gives': '<b>{who}</b> gives <b>{ally}</b>: {item}.',
};
