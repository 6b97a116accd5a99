import { TOKEN, TRAP } from './choices.ts';

export const combatMessages = {
  'roll.attack': '{who} attacks',
  'roll.shed': `{who}: ${TOKEN}`,
  'roll.trap': `{who}: ${TRAP}`,
  'roll.undying': '{who}: Undying',
  'log.attacks': '<b>{who}</b> attacks <b>{target}</b>.',
  'log.attacksArea': '<b>{who}</b> attacks {count, plural, one {# figure} other {# figures}} at once.',
  'log.guardStrikes': '<b>{who}</b> strikes from <r>guard</r>.',
  'log.bossAims': 'For {cost} threat, <b>{who}</b> takes <r>aim</r>.',
  'log.bossDodges': 'For {cost} threat, <b>{who}</b> <r>dodges</r>.',
  'log.aimCancelsDodge': 'Aim and Dodge <r>cancel each other</r>.',
  'log.rerolls':
    '{side, select, heroes {The heroes re-roll} other {The overlord re-rolls}} {count, plural, one {# die} other {# dice}}.',
  'log.fatigueDie': '<b>{who}</b> spends 1 <r>fatigue</r> on a power die.',
  'log.miss': 'An X: the attack <r>misses</r>.',
  'log.outOfRange': '<r>Range</r> {range} of {needed}: the attack falls short.',
  'log.inRange': '<r>Range</r> {range}, for {needed} needed.',
  'log.surgesBuy': 'Surges buy {what}.',
  'log.damageSum':
    '<r>Damage</r> to <b>{who}</b>: {rolled} rolled{spare, plural, =0 {} other { + # power}}{bonus, plural, =0 {} other { {bonus, number, ::sign-always} bonus}} − {armour} armour{pierce, plural, =0 {} other { + # pierced}} = <b>{pastArmour}</b>.',
  'log.steps':
    'By <r>steps</r>, {pastArmour} past armour is {wounds, plural, one {# wound} other {# wounds}}.',
  'log.easySteps':
    'By <r>steps</r>, {pastArmour} past armour is {wounds, plural, one {# wound} other {# wounds}}.',
  'log.surgeThreat':
    '{surges, plural, one {# surge} other {# surges}}: the overlord gains {threat} <r>threat</r>.',
  'log.warded': '{item} <r>prevents</r> {amount, plural, one {# wound} other {# wounds}}.',
  'log.shield': '<b>{who}</b> <r>blocks</r> {amount, plural, one {# wound} other {# wounds}}: {item}.',
  'log.shrugsOff': '<b>{who}</b> <r>shrugs off</r> {amount, plural, one {# wound} other {# wounds}}.',
  'log.wounded': '<b>{who}</b> loses {amount} life; {life} left.',
  'log.aura': 'The <r>aura</r> of <b>{owner}</b> sears <b>{who}</b>.',
  'log.falls': '<b>{who}</b> falls <r>unconscious</r>.',
  'log.slain': '<b>{who}</b> is slain.',
  'log.undying': 'A surge: <b>{who}</b> is <r>Undying</r>, and rises again.',
  'log.bounty': '<b>{who}</b> earns a <r>bounty</r> of {coins} coins.',
};
