import { BASE_RULES as B } from '../vocabulary.ts';
import { ACTION, count, entry, ORDER, TOKEN, WHO } from './entry.ts';

/** The log of rounds, turns, orders and tokens. */
export const turnMessages = {
  'heading.round': entry('Round {round}', 'Tour {round}'),
  'heading.overlord': entry('The overlord’s turn', 'Au Seigneur'),
  'heading.gameOver': entry('The game is over', 'La partie est finie'),
  'story.told': entry('{text}', '{text}'),
  'log.declares': entry(
    `${WHO} declares <r>${ACTION.en}</r>.`,
    `${WHO} annonce <r>${ACTION.fr}</r>.`,
    B.actions,
  ),
  'log.buysMovement': entry(
    `${WHO} turns {amount} <r>fatigue</r> into movement.`,
    `${WHO} dépense {amount} de <r>fatigue</r> pour se déplacer.`,
    'V1.2',
  ),
  'log.pauses': entry(
    `${WHO} <r>pauses</r> at the sight, and keeps the movement that is left.`,
    `${WHO} <r>s’arrête</r> pour regarder, et garde le mouvement qui lui reste.`,
    'V3.1',
  ),
  'log.order.guard': entry(`${WHO} stands on <r>guard</r>.`, `${WHO} se met en <r>garde</r>.`, B.guard),
  'log.order.dodge': entry(
    `${WHO} gets ready to <r>dodge</r>.`,
    `${WHO} se prépare à <r>esquiver</r>.`,
    B.dodge,
  ),
  'log.order.aim': entry(`${WHO} takes <r>aim</r>.`, `${WHO} <r>vise</r>.`, B.aim),
  'log.order.rest': entry(`${WHO} <r>rests</r>.`, `${WHO} se <r>repose</r>.`, B.rest),
  'log.order.searchTraps': entry(
    `${WHO} starts to <r>search for traps</r>.`,
    `${WHO} commence à <r>détecter les pièges</r>.`,
    'V4.2',
  ),
  'log.order.searchPassages': entry(
    `${WHO} starts to <r>search for secret passages</r>.`,
    `${WHO} commence à <r>détecter les passages secrets</r>.`,
    'V4.3',
  ),
  'log.order.revive': entry(
    `${WHO} kneels to <r>revive</r> a friend.`,
    `${WHO} s’agenouille pour <r>ranimer</r> un compagnon.`,
    'V4.1',
  ),
  'log.orderBroken': entry(
    `The wound <r>ends</r> the order of ${WHO}: ${ORDER.en}.`,
    `La blessure <r>interrompt</r> l’ordre de ${WHO} : ${ORDER.fr}.`,
    'V4.4',
  ),
  'log.swapsOrder': entry(
    `${WHO} spends {cost} fatigue to change the order.`,
    `${WHO} dépense {cost} de fatigue pour changer d’ordre.`,
  ),
  'log.aimLost': entry(`${WHO} loses the <r>Aim</r> order.`, `${WHO} perd son ordre <r>Viser</r>.`, B.aim),
  'log.rested': entry(
    `${WHO} has <r>rested</r>: all fatigue is back.`,
    `Le <r>repos</r> rend toute sa fatigue à ${WHO}.`,
    B.rest,
  ),
  'log.revives': entry(
    `${WHO} <r>revives</r> <b>{ally}</b> with a healing potion.`,
    `${WHO} <r>ranime</r> <b>{ally}</b> avec une potion de soins.`,
    'V4.1',
  ),
  'log.revivalFails': entry(
    `${WHO} <r>revives</r> nobody: it takes a fallen hero alongside, and a healing potion.`,
    `${WHO} ne <r>ranime</r> personne : il faut un héros évanoui adjacent et une potion de soins.`,
    'V4.1',
  ),
  'log.drinks': entry(`${WHO} drinks: {item}.`, `${WHO} boit : {item}.`),
  'log.vitality': entry(
    `The <r>vitality potion</r> gives ${WHO} all fatigue back.`,
    `La <r>potion de vitalité</r> rend toute sa fatigue à ${WHO}.`,
    'V1.3',
  ),
  'log.fatigueRegained': entry(`${WHO} regains {amount} fatigue.`, `${WHO} regagne {amount} de fatigue.`),
  'log.stunned': entry(
    `${WHO} is <r>stunned</r>, and {rank, select, hero {may only move, attack or place an order} master {may only move or attack} other {loses the turn}}.`,
    `Sous l’<r>étourdissement</r>, ${WHO} {rank, select, hero {doit choisir : bouger, attaquer ou poser un ordre} master {doit choisir : bouger ou attaquer} other {perd son tour}}.`,
    B.tokens,
  ),
  'log.tokensGained': entry(
    `${WHO} takes {count} <r>${TOKEN.en}</r> {count, plural, one {token} other {tokens}}.`,
    `${WHO} reçoit ${count('count', 'marqueur')} <r>${TOKEN.fr}</r>.`,
    B.tokens,
  ),
  'log.immune': entry(
    `${WHO} is immune to <r>${TOKEN.en}</r>.`,
    `${WHO} ignore l’effet <r>${TOKEN.fr}</r>.`,
    B.tokens,
  ),
  'log.shed': entry(
    `${WHO} sheds {removed} <r>${TOKEN.en}</r> {removed, plural, one {token} other {tokens}}; {left} left.`,
    `${WHO} retire ${count('removed', 'marqueur')} <r>${TOKEN.fr}</r> ; il en reste {left}.`,
    B.tokens,
  ),
  'log.tearsWeb': entry(
    `${WHO} tears at the <r>web</r> that holds <b>{ally}</b>.`,
    `${WHO} s’attaque à la <r>toile</r> qui retient <b>{ally}</b>.`,
    'V4.6',
  ),
  'log.poisonCured': entry(
    `The healing first removes {amount} <r>poison</r> from ${WHO}.`,
    `Les soins retirent d’abord {amount, plural, one {# marqueur} other {# marqueurs}} <r>poison</r> à ${WHO}.`,
    B.tokens,
  ),
  'log.healed': entry(
    `${WHO} heals {amount}, to {life} life.`,
    `${WHO} regagne ${count('amount', 'point')} de vie, et remonte à {life}.`,
  ),
  'log.threatIncome': entry(
    `The overlord gains {total} <r>threat</r>: {heroes} for the heroes{strength, plural, =0 {} other {, {strength, number, ::sign-always} for their conquest value}}{abilities, plural, =0 {} other {, {abilities, number, ::sign-always} for their abilities}}.`,
    `Le Seigneur gagne {total} de <r>menace</r> : {heroes} pour les héros{strength, plural, =0 {} other {, {strength, number, ::sign-always} pour leur valeur de conquête}}{abilities, plural, =0 {} other {, {abilities, number, ::sign-always} pour leurs compétences}}.`,
    'V2.1',
  ),
  'log.threatNow': entry('Threat is now {threat}.', 'La menace est maintenant de {threat}.'),
  'log.wanderer': entry(`${WHO} arrives at the entrance.`, `${WHO} arrive à l’entrée.`),
  'log.noWanderer': entry(
    'No <r>wandering monster</r> can come, so the threat waits.',
    'Aucun <r>monstre errant</r> ne peut venir : la menace attend.',
    'V2.3',
  ),
  'log.wandererVanishes': entry(
    `${WHO} <r>vanishes</r>: the new room needs its figure.`,
    `${WHO} <r>disparaît</r> : la nouvelle salle a besoin de sa figurine.`,
    'V2.4',
  ),
  'log.appears': entry(`${WHO} appears.`, `${WHO} apparaît.`),
  'log.objectiveMet': entry('Objective met: {text}', 'Objectif atteint : {text}'),
  'log.botsChanged': entry(
    '{overlord, select, true {The program} other {A person}} now plays the overlord{heroes, plural, =0 {} one {, and a bot plays # hero} other {, and bots play # heroes}}.',
    '{overlord, select, true {Le programme} other {Une personne}} joue désormais le Seigneur{heroes, plural, =0 {} one {, et un automate joue # héros} other {, et des automates jouent # héros}}.',
  ),
  'log.optionsChanged': entry('The table’s settings change.', 'Les réglages de la table changent.'),
  'result.allDown': entry(
    'Every hero lies <r>unconscious</r>.',
    'Tous les héros sont <r>évanouis</r>.',
    'V1.7',
  ),
  'result.retreat': entry(
    'The heroes chose to <r>retreat</r>.',
    'Les héros ont choisi de <r>battre en retraite</r>.',
    'V1.7',
  ),
  'result.objectives': entry(
    'The heroes met every objective.',
    'Les héros ont atteint tous leurs objectifs.',
  ),
  'result.referee': entry('The referee ended the game.', 'L’arbitre a mis fin à la partie.'),
  'result.story': entry(
    'The story has ended in favour of {winner, select, heroes {the heroes} other {the overlord}}.',
    'L’histoire s’achève en faveur {winner, select, heroes {des héros} other {du Seigneur}}.',
  ),
  'result.winner': entry(
    '{winner, select, heroes {The heroes won} other {The overlord won}}',
    '{winner, select, heroes {Victoire des héros} other {Victoire du Seigneur}}',
  ),
};
