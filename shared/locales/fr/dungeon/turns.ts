import { ACTION, ORDER, TOKEN } from './choices.ts';

export const turnMessages = {
  'heading.round': 'Tour {round}',
  'heading.overlord': 'Au Seigneur',
  'heading.gameOver': 'La partie est finie',
  'story.told': '{text}',
  'log.declares': `<b>{who}</b> annonce <r>${ACTION}</r>.`,
  'log.buysMovement': '<b>{who}</b> dépense {amount} de <r>fatigue</r> pour se déplacer.',
  'log.pauses': '<b>{who}</b> <r>s’arrête</r> pour regarder, et garde le mouvement qui lui reste.',
  'log.order.guard': '<b>{who}</b> se met en <r>garde</r>.',
  'log.order.dodge': '<b>{who}</b> se prépare à <r>esquiver</r>.',
  'log.order.aim': '<b>{who}</b> <r>vise</r>.',
  'log.order.rest': '<b>{who}</b> se <r>repose</r>.',
  'log.order.searchTraps': '<b>{who}</b> commence à <r>détecter les pièges</r>.',
  'log.order.searchPassages': '<b>{who}</b> commence à <r>détecter les passages secrets</r>.',
  'log.order.revive': '<b>{who}</b> s’agenouille pour <r>ranimer</r> un compagnon.',
  'log.orderBroken': `La blessure <r>interrompt</r> l’ordre de <b>{who}</b> : ${ORDER}.`,
  'log.swapsOrder': '<b>{who}</b> dépense {cost} de fatigue pour changer d’ordre.',
  'log.aimLost': '<b>{who}</b> perd son ordre <r>Viser</r>.',
  'log.rested': 'Le <r>repos</r> rend toute sa fatigue à <b>{who}</b>.',
  'log.revives': '<b>{who}</b> <r>ranime</r> <b>{ally}</b> avec une potion de soins.',
  'log.revivalFails':
    '<b>{who}</b> ne <r>ranime</r> personne : il faut un héros évanoui adjacent et une potion de soins.',
  'log.drinks': '<b>{who}</b> boit : {item}.',
  'log.vitality': 'La <r>potion de vitalité</r> rend toute sa fatigue à <b>{who}</b>.',
  'log.fatigueRegained': '<b>{who}</b> regagne {amount} de fatigue.',
  'log.stunned':
    'Sous l’<r>étourdissement</r>, <b>{who}</b> {rank, select, hero {doit choisir : bouger, attaquer ou poser un ordre} master {doit choisir : bouger ou attaquer} other {perd son tour}}.',
  'log.tokensGained': `<b>{who}</b> reçoit {count, plural, one {# marqueur} other {# marqueurs}} <r>${TOKEN}</r>.`,
  'log.immune': `<b>{who}</b> ignore l’effet <r>${TOKEN}</r>.`,
  'log.shed': `<b>{who}</b> {removed, plural, =0 {ne retire aucun marqueur} one {retire # marqueur} other {retire # marqueurs}} <r>${TOKEN}</r> ; il en reste {left}.`,
  'log.tearsWeb': '<b>{who}</b> s’attaque à la <r>toile</r> qui retient <b>{ally}</b>.',
  'log.poisonCured':
    'Les soins retirent d’abord {amount, plural, one {# marqueur} other {# marqueurs}} <r>poison</r> à <b>{who}</b>.',
  'log.healed':
    '<b>{who}</b> regagne {amount, plural, one {# point} other {# points}} de vie, et remonte à {life}.',
  'log.threatIncome':
    'Le Seigneur gagne {total} de <r>menace</r> : {heroes} pour les héros{strength, plural, =0 {} other {, {strength, number, ::sign-always} pour leur valeur de conquête}}{abilities, plural, =0 {} other {, {abilities, number, ::sign-always} pour leurs compétences}}.',
  'log.threatNow': 'La menace est maintenant de {threat}.',
  'log.wanderer': '<b>{who}</b> arrive à l’entrée.',
  'log.noWanderer': 'Aucun <r>monstre errant</r> ne peut venir : la menace attend.',
  'log.wandererVanishes': '<b>{who}</b> <r>disparaît</r> : la nouvelle salle a besoin de sa figurine.',
  'log.appears': '<b>{who}</b> apparaît.',
  'log.objectiveMet': 'Objectif atteint : {text}',
  'log.instructed':
    '{who} {kind, select, follow {suivra {other}} attack {s’en prendra à {other}} hold {tiendra sa case} other {fera au mieux}}.',
  'log.botsChanged':
    '{overlord, select, true {Le programme} other {Une personne}} joue désormais le Seigneur{heroes, plural, =0 {} one {, et un automate joue # héros} other {, et des automates jouent # héros}}.',
  'log.optionsChanged': 'Les réglages de la table changent.',
  'result.allDown': 'Tous les héros sont <r>évanouis</r>.',
  'result.retreat': 'Les héros ont choisi de <r>battre en retraite</r>.',
  'result.objectives': 'Les héros ont atteint tous leurs objectifs.',
  'result.referee': 'L’arbitre a mis fin à la partie.',
  'result.story': 'L’histoire s’achève en faveur {winner, select, heroes {des héros} other {du Seigneur}}.',
  'result.winner': '{winner, select, heroes {Victoire des héros} other {Victoire du Seigneur}}',
};
