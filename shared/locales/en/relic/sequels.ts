import { AMOUNT } from './choices.ts';

/** What an answer or an outcome leads to, and the short words of a turn's summary. */
export const messages = {
  'relic.sequel.there': 'There: {names}.',
  'relic.sequel.threats': 'Draw {n, plural, one {# Threat} other {# Threats}}.',
  'relic.sequel.imperium': 'Draw {n, plural, one {# Imperium card} other {# Imperium cards}}.',
  'relic.sequel.threshold': 'The way to the centre, with no way back.',
  'relic.sequel.unresolved': 'You meet nothing there this turn.',
  'relic.sequel.trophies': 'Take {n, plural, one {# trophy point} other {# trophy points}} (6 buy a level).',
  'relic.sequel.tied': 'The foe stays, and your turn goes on.',
  'relic.sequel.engagementEnds': 'You resolve nothing more here.',
  'relic.sequel.fatal':
    'At 0 Life, you lose your hand, your trophies and {role, select, nemesis {half your infamy} other {your influence}}.',
  'relic.sequel.fight': 'Win {n, plural, one {# trophy point} other {# trophy points}}, or lose 1 Life.',
  'relic.sequel.attack': 'In place of exploring. The loser loses 1 Life.',
  'relic.sequel.evade': 'They stay, and bar the encounters and assets here.',
  'relic.sequel.foeWounded': '{foe} loses 1 Life.',
  'relic.sequel.bounty': '{foe} earns your bounty.',
  'relic.sequel.duel': 'In place of exploring. The winner wounds or robs the loser.',
  'relic.sequel.defends': '{foe} must match your total, or lose the duel.',
  'relic.sequel.duelWon':
    'You win the duel, and {on, select, strength {deal 2 wounds} cunning {may steal an asset} other {take a card or 3 influence}}.',
  'relic.sequel.duelLost':
    '{foe} wins the duel, and {on, select, strength {deals you 2 wounds} cunning {may steal an asset} other {takes a card or 3 influence}}.',
  'relic.sequel.affiliation': 'Worth {worth} influence. Any {n} open the Palace.',
  'relic.sequel.champion': 'Its Champion: {card}.',
  'relic.sequel.cash': 'Give up this affiliation for {worth} influence.',
  'relic.sequel.leave': 'Lose this affiliation.',
  'relic.sequel.relic': 'Keep 1 of {n} relics. A relic takes you past the Guardian.',
  'relic.sequel.newCharacter': 'Start again at level 0, with your assets and missions.',
  'relic.sequel.descend':
    '{paid, select, true {Skip one more of the path’s tests} other {Advance without this extra space}}.',
  'relic.brief.moves': 'Reaches <b>{space}</b>.',
  'relic.brief.takes': 'Takes <b>{card}</b>.',
  'relic.brief.battle': '{outcome, select, win {Beats} loss {Loses to} other {Ties with}} <b>{foe}</b>.',
  'relic.brief.gain': `+${AMOUNT}.`,
  'relic.brief.lose': `−${AMOUNT}.`,
  'relic.sequel.reaches': 'Leads to: {names}.',
  'relic.sequel.foeInfamy': '{foe} gains {n} infamy.',
  'relic.sequel.middle': 'Threats come in twos and threes there, and the Guardian wants a relic.',
};
