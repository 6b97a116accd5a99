import { TOKEN, TRAP } from './choices.ts';

export const refereeMessages = {
  'log.referee.hidden': 'L’arbitre fait un changement à l’abri des regards.',
  'log.referee.moves': 'L’arbitre déplace <b>{who}</b>.',
  'log.referee.adds': 'L’arbitre ajoute <b>{who}</b>.',
  'log.referee.removes': 'L’arbitre retire <b>{who}</b>.',
  'log.referee.stat':
    'L’arbitre fixe {stat, select, life {la vie} fatigue {la fatigue} other {les pièces}} de <b>{who}</b> à {value}.',
  'log.referee.tokens': `L’arbitre fixe les marqueurs ${TOKEN} de <b>{who}</b> à {value}.`,
  'log.referee.threat': 'L’arbitre fixe la menace à {value}.',
  'log.referee.gives': 'L’arbitre donne à <b>{who}</b> : {item}.',
  'log.referee.door':
    'L’arbitre {to, select, open {ouvre} closed {ferme} locked {verrouille} unlocked {déverrouille} other {cache}} une porte.',
  'log.referee.trap': `L’arbitre modifie une case : ${TRAP}.`,
  'log.referee.reveals': 'L’arbitre révèle : <b>{tile}</b>.',
  'log.referee.hides': 'L’arbitre cache : <b>{tile}</b>.',
  'log.referee.cancels': 'L’arbitre annule ce qui était en attente.',
  'log.referee.endsTurn': 'L’arbitre met fin au tour.',
  'log.referee.endsGame': 'L’arbitre met fin à la partie.',
  'refuse.nothingPending': 'Rien n’est en attente.',
  'refuse.notExplored': 'Choisissez une case de sol explorée.',
  'refuse.noRoom': 'Il n’y a pas de place pour cette figurine sur le sol exploré.',
  'refuse.lastHero': 'Le dernier héros ne peut pas être retiré. Mettez plutôt fin à la partie.',
  'refuse.tooMuchFatigue': 'Ce héros a au plus {most} de fatigue.',
  'refuse.notSecret': 'Seul un passage secret peut être caché.',
  'refuse.noTile': 'Choisissez une dalle ou un jeton de brouillard.',
  'refuse.heroOnTile': 'Un héros est sur cette dalle. Déplacez-le d’abord.',
  'refuse.tileInSight': 'Un héros <r>voit</r> cette dalle. Fermez sa porte ou déplacez-le d’abord.',
};
