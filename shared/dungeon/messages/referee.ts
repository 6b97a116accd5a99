import { entry, TOKEN, TRAP, WHO } from './entry.ts';

export const refereeMessages = {
  'log.referee.hidden': entry(
    'The referee makes a change out of sight.',
    'L’arbitre fait un changement à l’abri des regards.',
  ),
  'log.referee.moves': entry(`The referee moves ${WHO}.`, `L’arbitre déplace ${WHO}.`),
  'log.referee.adds': entry(`The referee adds ${WHO}.`, `L’arbitre ajoute ${WHO}.`),
  'log.referee.removes': entry(`The referee removes ${WHO}.`, `L’arbitre retire ${WHO}.`),
  'log.referee.stat': entry(
    `The referee sets the {stat, select, life {life} fatigue {fatigue} other {coins}} of ${WHO} to {value}.`,
    `L’arbitre fixe {stat, select, life {la vie} fatigue {la fatigue} other {les pièces}} de ${WHO} à {value}.`,
  ),
  'log.referee.tokens': entry(
    `The referee sets the ${TOKEN.en} tokens of ${WHO} to {value}.`,
    `L’arbitre fixe les marqueurs ${TOKEN.fr} de ${WHO} à {value}.`,
  ),
  'log.referee.threat': entry('The referee sets threat to {value}.', 'L’arbitre fixe la menace à {value}.'),
  'log.referee.gives': entry(`The referee gives ${WHO}: {item}.`, `L’arbitre donne à ${WHO} : {item}.`),
  'log.referee.door': entry(
    'The referee {to, select, open {opens} closed {closes} locked {locks} unlocked {unlocks} other {hides}} a door.',
    'L’arbitre {to, select, open {ouvre} closed {ferme} locked {verrouille} unlocked {déverrouille} other {cache}} une porte.',
  ),
  'log.referee.trap': entry(
    `The referee leaves ${TRAP.en} on a space.`,
    `L’arbitre modifie une case : ${TRAP.fr}.`,
  ),
  'log.referee.reveals': entry('The referee reveals <b>{tile}</b>.', 'L’arbitre révèle : <b>{tile}</b>.'),
  'log.referee.hides': entry('The referee hides <b>{tile}</b>.', 'L’arbitre cache : <b>{tile}</b>.'),
  'log.referee.cancels': entry(
    'The referee cancels what was pending.',
    'L’arbitre annule ce qui était en attente.',
  ),
  'log.referee.endsTurn': entry('The referee ends the turn.', 'L’arbitre met fin au tour.'),
  'log.referee.endsGame': entry('The referee ends the game.', 'L’arbitre met fin à la partie.'),
  'refuse.nothingPending': entry('Nothing is pending.', 'Rien n’est en attente.'),
  'refuse.notExplored': entry('Pick a space of explored floor.', 'Choisissez une case de sol explorée.'),
  'refuse.noRoom': entry(
    'The explored floor has no room for that figure.',
    'Il n’y a pas de place pour cette figurine sur le sol exploré.',
  ),
  'refuse.lastHero': entry(
    'The last hero cannot be removed. End the game instead.',
    'Le dernier héros ne peut pas être retiré. Mettez plutôt fin à la partie.',
  ),
  'refuse.tooMuchFatigue': entry(
    'This hero has at most {most} fatigue.',
    'Ce héros a au plus {most} de fatigue.',
  ),
  'refuse.notSecret': entry('Only a secret door can be hidden.', 'Seul un passage secret peut être caché.'),
  'refuse.noTile': entry('Pick a tile or a fog token.', 'Choisissez une dalle ou un jeton de brouillard.'),
  'refuse.heroOnTile': entry(
    'A hero is on that tile. Move the hero first.',
    'Un héros est sur cette dalle. Déplacez-le d’abord.',
  ),
  'refuse.tileInSight': entry(
    'A hero <r>has sight</r> of that tile. Close its door or move the hero first.',
    'Un héros <r>voit</r> cette dalle. Fermez sa porte ou déplacez-le d’abord.',
    'V3.1',
  ),
};
