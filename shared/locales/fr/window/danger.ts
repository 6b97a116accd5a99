export const dangerWords = {
  exposed: 'Qui peut toucher {who} {where, select, there {après ce déplacement} other {ici}}',
  safe: 'Aucun ennemi connu ne peut toucher {who} {where, select, there {après ce déplacement} other {ici}}.',
  peril:
    '{hit, number, percent}, {most, plural, =0 {aucune blessure} one {# blessure au plus} other {jusqu’à # blessures}}',
  others: '{count, plural, one {et # autre} other {et # autres}}',
  inAll: 'Blessures en tout : {wounds} en moyenne.',
  fall: '{share, number, percent} de tomber.',
  reach: 'Il peut y aller',
  strike: 'Il peut y frapper',
  inSight: 'En vue : {names}',
  nobodyInSight: 'Personne en vue',
  range: 'Portée {count}',
  clearSight: 'vue dégagée',
  blockedSight: 'vue bloquée',
  walk: '{count, plural, one {# point} other {# points}} de mouvement pour y aller',
  pointAway: 'Pointez une autre case.',
  keys: 'Maintenez V pour la vue, ou R pour la règle.',
};

export const toolWords = {
  sight: {
    name: 'Vue depuis une case (maintenir {key})',
    how: 'Choisissez une case pour savoir ce qu’on y voit. Appuyez de nouveau sur l’œil pour jouer.',
  },
  ruler: {
    name: 'Règle (maintenir {key})',
    how: 'Choisissez deux cases. Appuyez de nouveau sur la règle pour jouer.',
  },
};
