export const marchWords = {
  invite: 'Ou cliquez une case pour y marcher.',
  search: 'Fouiller en route',
  searchDetail:
    'En marche, les deux héros de tête détectent pièges et passages à chaque tour, et l’équipe reste sur le terrain fouillé. C’est plus lent.',
  underWay: 'L’équipe est en marche.',
  goOn: 'Repartir',
  follow: 'Suivre',
  halt: 'Halte',
};

export const monsterWords = {
  accept: 'Accepter',
  acceptSelected: 'Les monstres choisis suivent la suggestion.',
  distant: 'Les lointains avancent',
  distantDetail:
    '{count, plural, one {Le monstre qui ne peut frapper personne se déplace.} other {Les # monstres qui ne peuvent frapper personne se déplacent ensemble.}}',
  unasked: 'Les lointains avancent seuls',
  unaskedDetail: 'Un tour où aucun monstre ne peut frapper se joue tout seul.',
  plan: 'Planifier',
  planDetail:
    'Donnez d’abord aux monstres leurs cibles et leurs places. Rien ne bouge avant que vous jouiez le tour.',
  run: 'Jouer le tour',
  runDetail: 'Chaque monstre qui n’a pas joué fait ce qui est montré.',
  barLabel: 'Ordres aux monstres',
  planning: 'Plan du tour',
  select: 'Choisir {name}',
  selected: '{count, plural, one {# choisi} other {# choisis}}',
  pickMonsters: 'Cliquez les monstres à commander.',
  pickOrder: 'Cliquez un héros ou une case.',
  pickTarget: 'Cliquez le héros sur qui les lancer.',
  stay: 'Rester',
  stayDetail: 'Ils ne bougent pas, et attaquent s’ils le peuvent.',
  reset: 'Effacer',
  resetDetail: 'Ils reviennent à la suggestion.',
  all: 'Tous',
  allDetail: 'Choisit tous les monstres qui n’ont pas joué.',
  back: 'Retour',
  backDetail: 'Le plan est gardé pour ce tour.',
};

export const suggestionWords = {
  attacks: '{target}{others, plural, =0 {} other { +#}} · {hit, number, percent}',
  odds: '{hit, number, percent} de toucher, {wounds, number, ::.0} blessures en moyenne, {kill, number, percent} d’abattre',
  pursues: 'Poursuit {target}',
  moves: 'Se déplace',
  opens: 'Ouvre la porte',
  waits: 'Attend',
  planned: 'Prévu :',
};
