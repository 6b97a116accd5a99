export const lossWords = { removed: 'Retiré\u00a0: {things}.', more: '{count} de plus', undo: 'Remettre' };

export const tallyWords = {
  floor: '{count, plural, one {# case de sol} other {# cases de sol}}',
  terrain: '{count, plural, one {# case de terrain} other {# cases de terrain}}',
  doors: '{count, plural, one {# porte} other {# portes}}',
  walls: '{count, plural, one {# pan de mur} other {# pans de mur}}',
  start: '{count, plural, one {# case de départ} other {# cases de départ}}',
  stairs: '{count, plural, one {# escalier} other {# escaliers}}',
  monsters: '{count, plural, one {# monstre} other {# monstres}}',
  spawns: '{count, plural, one {# monstre de déclencheur} other {# monstres de déclencheurs}}',
  treasure: '{count, plural, one {# trésor} other {# trésors}}',
  traps: '{count, plural, one {# piège} other {# pièges}}',
  decor: '{count, plural, one {# décor} other {# décors}}',
  regions: '{count, plural, one {# secteur} other {# secteurs}}',
  objectives: '{count, plural, one {# objectif} other {# objectifs}}',
  triggers: '{count, plural, one {# déclencheur} other {# déclencheurs}}',
  translations: '{count, plural, one {# traduction} other {# traductions}}',
};
