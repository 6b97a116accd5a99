export const questMessages = {
  'offer.useObject': 'Utiliser\u00a0: {object}',
  'offer.takeObject': 'Ramasser\u00a0: {object}',
  'offer.dropObject': 'Poser\u00a0: {object}',
  'refuse.noObject': 'On ne peut pas faire cela avec cet élément.',
  'refuse.objectCarried': 'Quelqu’un le porte.',
  'refuse.objectTooFar': '{who} doit être sur sa case ou à côté.',
  'refuse.barred': 'Cette porte se commande d’ailleurs.',
  'log.usesObject': '<b>{who}</b> utilise <b>{object}</b>.',
  'log.dropsObject': '<b>{who}</b> lâche <b>{object}</b>.',
  'log.objectBroken': '<b>{object}</b> vole en éclats.',

  'detail.buttonCost': '{cost, plural, =0 {Gratuit} other {# de menace}}',
  'refuse.noButton': 'La quête n’a pas ce bouton pour l’instant.',
  'refuse.oncePerRound': 'Il a déjà servi pendant ce tour.',
  'refuse.buttonCost': 'Il coûte {cost} de menace.',
  'log.presses': 'Le Seigneur déclenche <b>{name}</b>{cost, plural, =0 {} other {, pour # de menace}}.',

  'log.unhurt': '<b>{who}</b> ne peut subir aucune blessure.',
  'log.ruleBegins': '<b>{who}</b>\u00a0: {changes}.',
  'log.ruleEnds': 'Ceci prend fin pour <b>{who}</b>\u00a0: {changes}.',
  'log.leavesBoard': '<b>{who}</b> disparaît.',
  'log.transforms': '<b>{who}</b> change de forme\u00a0: <b>{name}</b>.',
  'log.receives': '<b>{who}</b> reçoit <b>{item}</b>.',
  'log.givesUp': '<b>{who}</b> perd <b>{item}</b>.',
  'log.gainsCoins': '<b>{who}</b> gagne {coins, plural, one {# pièce} other {# pièces}}.',
  'log.losesCoins': '<b>{who}</b> perd {coins, plural, one {# pièce} other {# pièces}}.',
  'log.questRoll':
    '{total, select, surges {Éclairs} enhancements {Augmentations} damage {Dégâts} other {Portée}}\u00a0: {count}, il en faut {atLeast}. {outcome, select, success {Réussite} miss {Un X\u00a0: échec} other {Échec}}.',
  'log.chosen': '{text} Réponse {side, select, heroes {des héros} other {du Seigneur}}\u00a0: <b>{label}</b>',
  'log.triggersStopped':
    'Les déclencheurs de la quête se relancent sans fin. Ils s’arrêtent là pour l’instant.',
};
