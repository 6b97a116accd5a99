import { AMOUNT } from './choices.ts';

export const messages = {
  'relic.ruling.set': `Arbitre : <b>{who}</b> a désormais ${AMOUNT}.`,
  'relic.ruling.move': 'Arbitre : le pion de <b>{who}</b> est déplacé.',
  'relic.ruling.give': 'Arbitre : <b>{who}</b> reçoit <b>{card}</b>.',
  'relic.ruling.giveHidden': 'Arbitre : <b>{who}</b> reçoit une carte en main.',
  'relic.ruling.take': 'Arbitre : <b>{who}</b> perd <b>{card}</b>.',
  'relic.ruling.takeHidden': 'Arbitre : <b>{who}</b> perd une carte cachée.',
  'relic.ruling.lay': 'Arbitre : la carte <b>{card}</b> est posée sur <b>{space}</b>.',
  'relic.ruling.lift': 'Arbitre : la carte <b>{card}</b> est retirée de <b>{space}</b>.',
  'relic.ruling.cancel': 'Arbitre : ce qui était en cours est annulé.',
  'relic.ruling.endTurn': 'Arbitre : le tour prend fin.',
  'relic.result.referee': 'L’arbitre donne la victoire à <b>{who}</b>.',
  'relic.refuse.ruling': 'Cette décision ne convient pas à ce joueur, à cette carte ou à cette case.',
  'relic.refuse.notCalm':
    'On déplace un pion ou retire une carte au début d’un tour. Jouez jusque-là, ou terminez ce tour.',
  'relic.refuse.sheetFirst': 'Chaque place doit d’abord avoir une fiche.',
};
