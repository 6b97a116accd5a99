import { BASE_RULES as B } from '../vocabulary.ts';
import { count, entry, TOKEN, TRAP, WHO } from './entry.ts';

const term = (name: string, words: string): string => `{${name}, plural, =0 {} other { ${words}}}`;

const STEPS = {
  en: `By <r>steps</r>, {pastArmour} past armour is ${count('wounds', 'wound')}.`,
  fr: `Par <r>paliers</r>, {pastArmour} au-dessus de l’armure : ${count('wounds', 'blessure')}.`,
};

/** The log of attacks and wounds, and the titles of rolls. */
export const combatMessages = {
  'roll.attack': entry('{who} attacks', '{who} attaque'),
  'roll.shed': entry(`{who}: ${TOKEN.en}`, `{who} : ${TOKEN.fr}`),
  'roll.trap': entry(`{who}: ${TRAP.en}`, `{who} : ${TRAP.fr}`),
  'roll.undying': entry('{who}: Undying', '{who} : Immortel'),
  'log.attacks': entry(`${WHO} attacks <b>{target}</b>.`, `${WHO} attaque <b>{target}</b>.`),
  'log.attacksArea': entry(
    `${WHO} attacks ${count('count', 'figure')} at once.`,
    `${WHO} attaque ${count('count', 'figurine')} à la fois.`,
  ),
  'log.guardStrikes': entry(`${WHO} strikes from <r>guard</r>.`, `${WHO} utilise sa <r>garde</r>.`, B.guard),
  'log.bossAims': entry(
    `For {cost} threat, ${WHO} takes <r>aim</r>.`,
    `Pour {cost} de menace, ${WHO} <r>vise</r>.`,
    'V2.5',
  ),
  'log.bossDodges': entry(
    `For {cost} threat, ${WHO} <r>dodges</r>.`,
    `Pour {cost} de menace, ${WHO} <r>esquive</r>.`,
    'V2.6',
  ),
  'log.aimCancelsDodge': entry(
    'Aim and Dodge <r>cancel each other</r>.',
    'Viser et Esquive <r>s’annulent</r>.',
    B.orders,
  ),
  'log.rerolls': entry(
    `{side, select, heroes {The heroes re-roll} other {The overlord re-rolls}} ${count('count', 'die', 'dice')}.`,
    `{side, select, heroes {Les héros relancent} other {Le Seigneur relance}} ${count('count', 'dé')}.`,
  ),
  'log.fatigueDie': entry(
    `${WHO} spends 1 <r>fatigue</r> on a power die.`,
    `${WHO} dépense 1 de <r>fatigue</r> pour un dé de pouvoir.`,
    B.fatigue,
  ),
  'log.miss': entry('An X: the attack <r>misses</r>.', 'Un X : l’attaque est <r>ratée</r>.', B.attack),
  'log.outOfRange': entry(
    '<r>Range</r> {range} of {needed}: the attack falls short.',
    '<r>Portée</r> {range} sur {needed} : l’attaque est trop courte.',
    B.range,
  ),
  'log.inRange': entry(
    '<r>Range</r> {range}, for {needed} needed.',
    '<r>Portée</r> {range}, il en fallait {needed}.',
    B.range,
  ),
  'log.surgesBuy': entry('Surges buy {what}.', 'Les éclairs donnent : {what}.'),
  'log.damageSum': entry(
    `<r>Damage</r> to ${WHO}: {rolled} rolled${term('spare', '+ # power')}${term('bonus', '{bonus, number, ::sign-always} bonus')} − {armour} armour${term('pierce', '+ # pierced')} = <b>{pastArmour}</b>.`,
    `<r>Dégâts</r> sur ${WHO} : {rolled} aux dés${term('spare', '+ # par les dés de pouvoir')}${term('bonus', '{bonus, number, ::sign-always} de bonus')} − {armour} d’armure${term('pierce', '+ # grâce à Transpercer')} = <b>{pastArmour}</b>.`,
    B.attack,
  ),
  'log.steps': entry(STEPS.en, STEPS.fr, 'V6.1'),
  'log.easySteps': entry(STEPS.en, STEPS.fr, 'V6.2'),
  'log.surgeThreat': entry(
    `${count('surges', 'surge')}: the overlord gains {threat} <r>threat</r>.`,
    `${count('surges', 'éclair')} : le Seigneur gagne {threat} de <r>menace</r>.`,
    'V2.2',
  ),
  'log.warded': entry(
    `{item} <r>prevents</r> ${count('amount', 'wound')}.`,
    `{item} <r>annule</r> ${count('amount', 'blessure')}.`,
    'V6.3',
  ),
  'log.shield': entry(
    `${WHO} <r>blocks</r> ${count('amount', 'wound')}: {item}.`,
    `${WHO} <r>pare</r> ${count('amount', 'blessure')} : {item}.`,
    B.shields,
  ),
  'log.shrugsOff': entry(
    `${WHO} <r>shrugs off</r> ${count('amount', 'wound')}.`,
    `${WHO} <r>ignore</r> ${count('amount', 'blessure')}.`,
    'V7.8',
  ),
  'log.wounded': entry(
    `${WHO} loses {amount} life; {life} left.`,
    `${WHO} perd ${count('amount', 'point')} de vie ; il lui en reste {life}.`,
  ),
  'log.aura': entry(
    `The <r>aura</r> of <b>{owner}</b> sears ${WHO}.`,
    `L’<r>aura</r> de <b>{owner}</b> atteint ${WHO}.`,
    B.abilities,
  ),
  'log.falls': entry(`${WHO} falls <r>unconscious</r>.`, `${WHO} <r>s’évanouit</r>.`, 'V1.7'),
  'log.slain': entry(`${WHO} is slain.`, `${WHO} succombe.`),
  'log.undying': entry(
    `A surge: ${WHO} is <r>Undying</r>, and rises again.`,
    `Un éclair : grâce à <r>Immortel</r>, ${WHO} se relève.`,
    'V6.9',
  ),
  'log.bounty': entry(
    `${WHO} earns a <r>bounty</r> of {coins} coins.`,
    `${WHO} gagne une <r>prime</r> de {coins} pièces.`,
    'V6.20',
  ),
};
