const NAMED = '{named, select, true {{who}: } other {}}';
const WOUNDS = '{wounds, plural, one {# wound} other {# wounds}}';

export const adviceMessages = {
  'advice.target': '{attacker} against {who}, who has {life} life and {armour} armour.',
  'advice.life': '{who} has {life} life and {armour} armour.',
  'advice.peril': '<b>{who} could fall.</b>',
  'advice.unharmed': `${NAMED}No wound`,
  'advice.falls': '{side, select, heroes {{who} falls} other {Slays {who}}}',
  'advice.leaves': `${NAMED}Leaves {life} life`,
  'advice.expect': `${NAMED}Expect ${WOUNDS}`,
  'advice.mayFall': `${NAMED}Expect ${WOUNDS}; {chance, number, percent} {side, select, heroes {to fall} other {to slay}}`,
  'advice.unopposed': '{moment, select, trap {The trap springs} other {The monster arrives, and acts}}',
  'advice.bossDodge': 'You pick dice to be rolled again; {threat} threat left',
  'advice.guardKept': 'It is kept for later, unless a wound breaks it',
  'advice.guardUnused': 'No attack is made',
  'advice.swallowed': 'The hero leaves the board, and is burnt each round',
  'advice.notSwallowed': 'The hero stays on the board',
  'advice.distance':
    '{spaces, plural, =1 {Next to {side, select, heroes {{count, plural, one {# monster} other {# monsters}}} other {{count, plural, one {# hero} other {# heroes}}}}} other {# spaces from the nearest {side, select, heroes {monster} other {hero}}}}',
  'advice.ambush': 'It acts as soon as it is placed.',
  'advice.ambushFound': 'It does not act until the overlord’s turn.',
  'advice.reclaim': 'It leaves the board for good.',
  'advice.wanderer': 'It comes in at the entrance and acts at once. That leaves {threat} threat.',
  'advice.monster': '{life} life, {armour} armour, speed {speed}',
  'advice.sheet':
    '{who} has {life} life, {fatigue} fatigue, {armour} armour and {coins} coins, with {pack, plural, =0 {nothing} one {# item} other {# items}} in the pack.',
  'advice.stat':
    '{stat, select, life {Life} fatigue {Fatigue} armour {Armour} speed {Speed} coins {Coins} other {In the pack}} {from} → {to}',
  'advice.tokensLeft': '{count, plural, =0 {None is left} one {# is left} other {# are left}}',
  'advice.pickFeat':
    '{count, plural, =0 {No card} one {# card} other {# cards}} in hand so far. No more are drawn in the dungeon.',
  'advice.tradeFeat': 'A new card from the same deck takes its place.',
  'advice.familiarMove': 'It stays there until it next moves.',
  'advice.zone': 'Only one zone is revealed, with whatever waits there.',
  'advice.familiar': 'Monsters on or next to its space have 1 armour and 1 movement less.',
  'blow.single': '<b>{who}</b> attacks <b>{target}</b>',
  'blow.area': '<b>{who}</b> attacks {count, plural, one {# figure} other {# figures}}',
  'log.notAsked':
    '{side, select, heroes {<b>{who}</b>} other {The overlord}} is not asked, and {topic, select, feat {plays no feat} power {uses no power} guard {holds the guard} shield {takes the blow} invulnerable {keeps the potion} bossDodge {buys no dodge} knockback {knocks nobody back} wanderer {calls the strongest monster} other {takes the advised answer}}.',
};
