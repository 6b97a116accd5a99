import { TOKEN, TRAP } from './choices.ts';

export const combatMessages = {
  'roll.attack': '{who} attaque',
  'roll.shed': `{who} : ${TOKEN}`,
  'roll.trap': `{who} : ${TRAP}`,
  'roll.undying': '{who} : Immortel',
  'log.attacks': '<b>{who}</b> attaque <b>{target}</b>.',
  'log.attacksArea': '<b>{who}</b> attaque {count, plural, one {# figurine} other {# figurines}} à la fois.',
  'log.guardStrikes': '<b>{who}</b> utilise sa <r>garde</r>.',
  'log.bossAims': 'Pour {cost} de menace, <b>{who}</b> <r>vise</r>.',
  'log.bossDodges': 'Pour {cost} de menace, <b>{who}</b> <r>esquive</r>.',
  'log.aimCancelsDodge': 'Viser et Esquive <r>s’annulent</r>.',
  'log.rerolls':
    '{side, select, heroes {Les héros relancent} other {Le Seigneur relance}} {count, plural, one {# dé} other {# dés}}.',
  'log.fatigueDie': '<b>{who}</b> dépense 1 de <r>fatigue</r> pour un dé de pouvoir.',
  'log.miss': 'Un X : l’attaque est <r>ratée</r>.',
  'log.outOfRange': '<r>Portée</r> {range} sur {needed} : l’attaque est trop courte.',
  'log.inRange': '<r>Portée</r> {range}, il en fallait {needed}.',
  'log.surgesBuy': 'Les éclairs donnent : {what}.',
  'log.damageSum':
    '<r>Dégâts</r> sur <b>{who}</b> : {rolled} aux dés{spare, plural, =0 {} other { + # par les dés de pouvoir}}{bonus, plural, =0 {} other { {bonus, number, ::sign-always} de bonus}} − {armour} d’armure{pierce, plural, =0 {} other { + # grâce à Transpercer}} = <b>{pastArmour}</b>.',
  'log.steps':
    'Par <r>paliers</r>, {pastArmour} au-dessus de l’armure : {wounds, plural, one {# blessure} other {# blessures}}.',
  'log.easySteps':
    'Par <r>paliers</r>, {pastArmour} au-dessus de l’armure : {wounds, plural, one {# blessure} other {# blessures}}.',
  'log.surgeThreat':
    '{surges, plural, one {# éclair} other {# éclairs}} : le Seigneur gagne {threat} de <r>menace</r>.',
  'log.warded': '{item} <r>annule</r> {amount, plural, one {# blessure} other {# blessures}}.',
  'log.shield': '<b>{who}</b> <r>pare</r> {amount, plural, one {# blessure} other {# blessures}} : {item}.',
  'log.shrugsOff': '<b>{who}</b> <r>ignore</r> {amount, plural, one {# blessure} other {# blessures}}.',
  'log.wounded':
    '<b>{who}</b> perd {amount, plural, one {# point} other {# points}} de vie ; il lui en reste {life}.',
  'log.aura': 'L’<r>aura</r> de <b>{owner}</b> atteint <b>{who}</b>.',
  'log.falls': '<b>{who}</b> <r>s’évanouit</r>.',
  'log.slain': '<b>{who}</b> succombe.',
  'log.undying': 'Un éclair : grâce à <r>Immortel</r>, <b>{who}</b> se relève.',
  'log.bounty': '<b>{who}</b> gagne une <r>prime</r> de {coins} pièces.',
};
