import { actionNames, doorNames, orderStates, terrainNames, trapNames } from '../dungeon/names.ts';
export const boardWords = {
  board: 'Plateau',
  keys: 'Les flèches visent, Entrée agit, Page suivante passe à la cible suivante. Maj+flèches déplacent la vue, + et − zooment.',
  cardKey: 'Maj+Entrée ouvre une fiche.',
  zoomIn: 'Zoom avant (+)',
  zoomOut: 'Zoom arrière (−)',
  fit: 'Voir toute la carte (Début)',
  menu: 'Que faire ici',
  miss: 'Raté',
  floor: 'Exploré : {names}',
  nothing: 'Rien ici',
  fog: 'Inexploré',
  fogDetail: 'Venez en vue pour découvrir la suite.',
  zoneDetail: 'Finissez un déplacement sur le bord voisin pour révéler cette zone.',
  lookout: 'Bord de la zone',
  lookoutDetail: 'Un héros qui s’arrête ici révèle la zone voisine.',
  reveals: 'Finir le déplacement ici révèle une zone',
  moving: 'Avance vers {heading}.',
  poised: 'Immobile, tourné vers {heading}.',
  ramp: 'Rampe',
  rampDetail: 'Dévie un rocher vers {heading}.',
  object: 'Peut être attaqué et brisé',
  invulnerable: 'Ne peut subir aucune blessure',
  objectBroken: 'En morceaux.',
  objectCarried: 'Porté par {name}.',
  objectPortable: 'Un héros dessus ou à côté peut le ramasser, pour 1 de mouvement.',
  objectUsable: 'Un héros dessus ou à côté peut l’utiliser, pour 2 de mouvement.',
  lever: 'Un héros dessus ou à côté peut l’actionner, pour 2 de mouvement.',
  pulled: 'A déjà servi.',
  captive: 'Attend qu’un héros vienne à son côté.',
  familiar:
    'Les monstres ici ou à côté ont 1 d’armure en moins, et 1 de mouvement en moins s’ils en partent.',
  escort: 'Sous escorte',
  soaring: 'Plane',
  swallowed: 'Englouti par {names}',
  held: 'Agrippé par {names}',
  strikes: 'Frappe {names}',
  strikesFriends: 'Frappe son propre camp : {names}',
  tapAgain: 'Touchez encore pour confirmer',
  ping: 'Regardez ici',
  stairs: 'Escalier',
  stairsLinked: 'Il mène à l’escalier au même sceau.',
  stairsUnknown: 'Nul ne sait encore où il mène.',
  open: 'Ouverte',
  closed: 'Fermée',
  locked: 'Verrouillée : {key}',
  hidden: 'Invisible pour les héros',
  life: '{life} points de vie sur {maxLife}',
  armour: 'armure {armour}',
  active: 'En train de jouer',
  done: 'A joué',
  fallen: 'Évanoui',
  movement: '{count} de mouvement',
  movementInAll: '{count} de mouvement en tout',
  fatigue: '{count} de fatigue',
  range: 'portée {count}',
  risky: 'chemin dangereux',
  percent: '{share, number, percent}',
  average: '{mean, number, ::.0}',
  toHit: 'de toucher',
  toKill: 'de tuer',
  wounds: 'blessures moy.',
  declares: 'Déclare : {action}',
  others: '{count, plural, one {# autre option} other {# autres options}}',
};

export const declareWords = {
  advance: { name: actionNames.advance, gives: 'Un déplacement et une attaque.' },
  battle: { name: actionNames.battle, gives: 'Deux attaques. 1 de fatigue par pas.' },
  run: { name: actionNames.run, gives: 'Déplacement double, sans attaque.' },
  ready: { name: actionNames.ready, gives: 'Un ordre, plus un déplacement ou une attaque.' },
};

export const placedOrderWords = orderStates;

export const reachWords = {
  walk: 'À portée',
  run: 'En courant',
  fatigue: 'Coûte de la fatigue',
  risky: 'Dangereux',
};

export const doorWords = doorNames;

export const headingWords = {
  north: 'le nord',
  east: 'l’est',
  south: 'le sud',
  west: 'l’ouest',
};

export const rollerWords = {
  boulder: { name: 'Rocher', effect: 'Il écrase tout sur son passage.', threat: 'Sur la route du rocher' },
  crushingWall: {
    name: 'Mur broyeur',
    effect: 'Il pousse les figurines, et écrase celles qui sont coincées.',
    threat: 'Sur la route du mur broyeur',
  },
};

export const trapWords = {
  marker: { name: 'Piège', effect: 'Il se déclenche sous un héros.' },
  spikedPit: { name: trapNames.spikedPit, effect: 'S’ouvre sous un héros, et laisse une fosse.' },
  caveIn: { name: trapNames.caveIn, effect: 'Tombe sur un héros, et laisse des gravats.' },
  blades: { name: trapNames.blades, effect: 'Chaque pas ici blesse et fait saigner.' },
  darts: { name: trapNames.darts, effect: 'Chaque pas ici peut blesser et hébéter.' },
  lava: { name: trapNames.lava, effect: 'Passe pour du sol tant qu’on ne l’a ni détectée ni foulée.' },
  ambush: { name: trapNames.ambush, effect: 'Un monstre surgit quand un héros passe à côté.' },
};

export const trapWordsParts = {
  crushingWall: { effect: 'Se met en marche une fois découvert, ou si un héros passe devant.' },
};

export const terrainWords = {
  mud: { name: terrainNames.mud, effect: 'Y entrer coûte 2 de mouvement.' },
  lava: { name: terrainNames.lava, effect: 'Chaque pas ici blesse et brûle. On peut la sauter.' },
  ice: { name: terrainNames.ice, effect: 'À chaque pas, on risque une glissade qui met fin au tour.' },
  tree: {
    name: terrainNames.tree,
    effect: 'Y entrer coûte 2 de mouvement. Bloque la vue et donne Camouflage.',
  },
  corrupted: {
    name: terrainNames.corrupted,
    effect: 'Le Seigneur gagne 2 de menace par blessure qu’un héros subit ici, et 1 par fatigue dépensée.',
  },
  mist: { name: terrainNames.mist, effect: 'Bloque la vue. Dedans, on ne voit que les cases voisines.' },
  rubble: { name: terrainNames.rubble, effect: 'Bloque le passage et la vue.' },
  water: { name: terrainNames.water, effect: 'Bloque le passage, mais pas la vue.' },
  pit: { name: terrainNames.pit, effect: 'On la saute, ou l’on s’y blesse en tombant.' },
};
