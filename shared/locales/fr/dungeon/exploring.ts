import { DOOR, TRAP } from './choices.ts';

export const exploringMessages = {
  'log.revealed': '<r>Découverte</r> : <b>{tile}</b>.',
  'log.closetRevealed': '<r>Découverte</r> d’une partie cachée : <b>{tile}</b>.',
  'log.opens': `<b>{who}</b> ouvre ${DOOR}.`,
  'log.closes': `<b>{who}</b> ferme ${DOOR}.`,
  'log.unlocks': '<b>{who}</b> tourne la clé : {key}.',
  'log.doorOpensItself': 'Une porte s’ouvre toute seule.',
  'log.seesExits':
    'De l’intérieur du passage, <b>{who}</b> <r>voit</r> {count, plural, one {# autre sortie} other {# autres sorties}}.',
  'log.trapsFound':
    'La <r>détection</r> de <b>{who}</b> {count, plural, =0 {ne révèle aucun piège} one {révèle # piège} other {révèle # pièges}}.',
  'log.passagesFound':
    'La <r>détection</r> de <b>{who}</b> {count, plural, =0 {ne révèle aucun passage secret} one {révèle # passage secret} other {révèle # passages secrets}}.',
  'log.fallsInPit': '<b>{who}</b> tombe dans une <r>fosse</r>.',
  'log.spikedPit': 'Le sol se dérobe sous <b>{who}</b> : une <r>fosse à pointes</r> !',
  'log.caveIn': 'La voûte cède au-dessus de <b>{who}</b> : un <r>éboulement</r> !',
  'log.trapBehind': `Derrière <b>{who}</b>, ${TRAP} <r>se déclenche</r> sans blesser personne.`,
  'log.pitAvoided': 'Un blanc : <b>{who}</b> <r>saute de côté</r>.',
  'log.pitTaken': 'Les <r>pointes</r> infligent {wounds, plural, one {# blessure} other {# blessures}}.',
  'log.caveInSum':
    '<r>Chute de pierres</r> : {most} − {surges, plural, one {# éclair} other {# éclairs}} = {wounds, plural, one {# blessure} other {# blessures}}.',
  'log.gold': '<b>{who}</b> trouve de l’<r>or</r> : {coins} pièces pour chaque héros.',
  'log.picksUp': '<b>{who}</b> ramasse : {item}.',
  'log.chest': '<b>{who}</b> ouvre un <r>coffre</r> : un trésor pour chaque héros.',
  'log.draws': '<b>{who}</b> pioche : {item}.',
  'log.cashes': '<b>{who}</b> prend <r>{coins} pièces</r> à la place de : {item}.',
  'log.reshuffle': 'Les trésors défaussés forment la nouvelle <r>pioche</r>.',
  'log.noTreasureLeft': 'Il ne reste aucun <r>trésor</r> : <b>{who}</b> prend {coins} pièces.',
  'log.equips': '<b>{who}</b> s’équipe : {item}.',
  'log.packs': '<b>{who}</b> range : {item}.',
  'log.drops': '<b>{who}</b> abandonne : {item}.',
  'log.gives': '<b>{who}</b> donne à <b>{ally}</b> : {item}.',
};
