import type { Bilingual } from '../../shared/core/text.ts';
import type { Action, OrderKind } from '../../shared/dungeon/vocabulary.ts';
import type { DoorKind, Heading, Terrain, TrapKind } from '../../shared/scenario/vocabulary.ts';

export const boardWords = {
  board: { en: 'Board', fr: 'Plateau' },
  keys: {
    en: 'Arrows point, Enter acts, Page Down finds the next target. Shift+arrows pan, + and − zoom.',
    fr: 'Les flèches visent, Entrée agit, Page suivante passe à la cible suivante. Maj+flèches déplacent la vue, + et − zooment.',
  },
  cardKey: { en: 'Shift+Enter opens a card.', fr: 'Maj+Entrée ouvre une fiche.' },
  zoomIn: { en: 'Zoom in (+)', fr: 'Zoom avant (+)' },
  zoomOut: { en: 'Zoom out (−)', fr: 'Zoom arrière (−)' },
  fit: { en: 'Show the whole map (Home)', fr: 'Voir toute la carte (Début)' },
  menu: { en: 'What to do here', fr: 'Que faire ici' },
  miss: { en: 'Miss', fr: 'Raté' },
  floor: { en: 'Explored: {names}', fr: 'Exploré : {names}' },
  nothing: { en: 'Nothing here', fr: 'Rien ici' },
  fog: { en: 'Unexplored', fr: 'Inexploré' },
  fogDetail: {
    en: 'Come into sight of it to see what lies beyond.',
    fr: 'Venez en vue pour découvrir la suite.',
  },
  zoneDetail: {
    en: 'End a move on the edge next to it to reveal this zone.',
    fr: 'Finissez un déplacement sur le bord voisin pour révéler cette zone.',
  },
  lookout: { en: 'Edge of the zone', fr: 'Bord de la zone' },
  lookoutDetail: {
    en: 'A hero who stops here reveals the zone beyond.',
    fr: 'Un héros qui s’arrête ici révèle la zone voisine.',
  },
  reveals: { en: 'Ending the move here reveals a zone', fr: 'Finir le déplacement ici révèle une zone' },
  moving: { en: 'Moving {heading}.', fr: 'Avance vers {heading}.' },
  poised: { en: 'At rest, facing {heading}.', fr: 'Immobile, tourné vers {heading}.' },
  ramp: { en: 'Ramp', fr: 'Rampe' },
  rampDetail: { en: 'Turns a boulder {heading}.', fr: 'Dévie un rocher vers {heading}.' },
  lever: {
    en: 'A hero on it or next to it can work it, for 2 movement.',
    fr: 'Un héros dessus ou à côté peut l’actionner, pour 2 de mouvement.',
  },
  pulled: { en: 'Already used.', fr: 'A déjà servi.' },
  captive: { en: 'Waits for a hero to come alongside.', fr: 'Attend qu’un héros vienne à son côté.' },
  familiar: {
    en: 'Monsters here or next to here have 1 armour less, and 1 movement less if they start there.',
    fr: 'Les monstres ici ou à côté ont 1 d’armure en moins, et 1 de mouvement en moins s’ils en partent.',
  },
  escort: { en: 'Under escort', fr: 'Sous escorte' },
  soaring: { en: 'Soaring', fr: 'Plane' },
  swallowed: { en: 'Swallowed by {names}', fr: 'Englouti par {names}' },
  held: { en: 'Grappled by {names}', fr: 'Agrippé par {names}' },
  strikes: { en: 'Strikes {names}', fr: 'Frappe {names}' },
  strikesFriends: { en: 'Strikes its own side: {names}', fr: 'Frappe son propre camp : {names}' },
  tapAgain: { en: 'Tap again to confirm', fr: 'Touchez encore pour confirmer' },
  ping: { en: 'Look here', fr: 'Regardez ici' },
  stairs: { en: 'Stairs', fr: 'Escalier' },
  stairsLinked: {
    en: 'They lead to the stairs with the same seal.',
    fr: 'Il mène à l’escalier au même sceau.',
  },
  stairsUnknown: { en: 'Nobody knows yet where they lead.', fr: 'Nul ne sait encore où il mène.' },
  open: { en: 'Open', fr: 'Ouverte' },
  closed: { en: 'Closed', fr: 'Fermée' },
  locked: { en: 'Locked: {key}', fr: 'Verrouillée : {key}' },
  hidden: { en: 'Hidden from the heroes', fr: 'Invisible pour les héros' },
  life: { en: '{life} of {maxLife} life', fr: '{life} points de vie sur {maxLife}' },
  armour: { en: 'armour {armour}', fr: 'armure {armour}' },
  active: { en: 'Playing now', fr: 'En train de jouer' },
  done: { en: 'Has played', fr: 'A joué' },
  fallen: { en: 'Unconscious', fr: 'Évanoui' },
  movement: { en: '{count} movement', fr: '{count} de mouvement' },
  movementInAll: {
    en: '{count} movement in all',
    fr: '{count} de mouvement en tout',
  },
  fatigue: { en: '{count} fatigue', fr: '{count} de fatigue' },
  range: { en: 'range {count}', fr: 'portée {count}' },
  risky: { en: 'dangerous path', fr: 'chemin dangereux' },
  percent: { en: '{share, number, percent}', fr: '{share, number, percent}' },
  average: { en: '{mean, number, ::.0}', fr: '{mean, number, ::.0}' },
  toHit: { en: 'to hit', fr: 'de toucher' },
  toKill: { en: 'to slay', fr: 'de tuer' },
  wounds: { en: 'avg. wounds', fr: 'blessures moy.' },
  declares: { en: 'Declares: {action}', fr: 'Déclare : {action}' },
  others: {
    en: '{count, plural, one {# other option} other {# other options}}',
    fr: '{count, plural, one {# autre option} other {# autres options}}',
  },
} satisfies Record<string, Bilingual>;

export const declareWords: Record<Action, { name: Bilingual; gives: Bilingual }> = {
  advance: {
    name: { en: 'Advance', fr: 'Avancer' },
    gives: { en: 'A move and one attack.', fr: 'Un déplacement et une attaque.' },
  },
  battle: {
    name: { en: 'Battle', fr: 'Combattre' },
    gives: { en: 'Two attacks. Steps cost fatigue.', fr: 'Deux attaques. 1 de fatigue par pas.' },
  },
  run: {
    name: { en: 'Run', fr: 'Courir' },
    gives: { en: 'A double move, and no attack.', fr: 'Déplacement double, sans attaque.' },
  },
  ready: {
    name: { en: 'Ready', fr: 'Se préparer' },
    gives: { en: 'An order, and a move or an attack.', fr: 'Un ordre, plus un déplacement ou une attaque.' },
  },
};

export const placedOrderWords: Record<OrderKind, Bilingual> = {
  guard: { en: 'On guard', fr: 'En garde' },
  dodge: { en: 'Dodging', fr: 'Esquive' },
  aim: { en: 'Aiming', fr: 'Vise' },
  rest: { en: 'Resting', fr: 'Se repose' },
  searchTraps: { en: 'Searching for traps', fr: 'Cherche des pièges' },
  searchPassages: { en: 'Searching for passages', fr: 'Cherche des passages' },
  revive: { en: 'Reviving', fr: 'Réanime' },
};

export const reachWords = {
  walk: { en: 'In reach', fr: 'À portée' },
  run: { en: 'By running', fr: 'En courant' },
  fatigue: { en: 'Costs fatigue', fr: 'Coûte de la fatigue' },
  risky: { en: 'Dangerous', fr: 'Dangereux' },
} satisfies Record<string, Bilingual>;

export const doorWords: Record<DoorKind, Bilingual> = {
  door: { en: 'Door', fr: 'Porte' },
  secret: { en: 'Secret door', fr: 'Porte secrète' },
  portcullis: { en: 'Portcullis', fr: 'Herse' },
};

export const headingWords: Record<Heading, Bilingual> = {
  north: { en: 'north', fr: 'le nord' },
  east: { en: 'east', fr: 'l’est' },
  south: { en: 'south', fr: 'le sud' },
  west: { en: 'west', fr: 'l’ouest' },
};

interface Described {
  name: Bilingual;
  effect: Bilingual;
}

export const rollerWords: Record<'boulder' | 'crushingWall', Described & { threat: Bilingual }> = {
  boulder: {
    name: { en: 'Boulder', fr: 'Rocher' },
    effect: { en: 'It crushes whatever it rolls over.', fr: 'Il écrase tout sur son passage.' },
    threat: { en: 'In the boulder’s way', fr: 'Sur la route du rocher' },
  },
  crushingWall: {
    name: { en: 'Crushing wall', fr: 'Mur broyeur' },
    effect: {
      en: 'It pushes figures on, and crushes those that are pinned.',
      fr: 'Il pousse les figurines, et écrase celles qui sont coincées.',
    },
    threat: { en: 'In the crushing wall’s way', fr: 'Sur la route du mur broyeur' },
  },
};

export const trapWords: Record<TrapKind | 'marker', Described> = {
  marker: {
    name: { en: 'Trap', fr: 'Piège' },
    effect: { en: 'It goes off under a hero.', fr: 'Il se déclenche sous un héros.' },
  },
  spikedPit: {
    name: { en: 'Spiked pit', fr: 'Fosse à pointes' },
    effect: {
      en: 'Opens under a hero, and leaves a pit.',
      fr: 'S’ouvre sous un héros, et laisse une fosse.',
    },
  },
  caveIn: {
    name: { en: 'Cave-in', fr: 'Éboulement' },
    effect: { en: 'Falls on a hero, and leaves rubble.', fr: 'Tombe sur un héros, et laisse des gravats.' },
  },
  blades: {
    name: { en: 'Blades', fr: 'Lames' },
    effect: { en: 'Each step here wounds, and draws blood.', fr: 'Chaque pas ici blesse et fait saigner.' },
  },
  darts: {
    name: { en: 'Dart field', fr: 'Champ de fléchettes' },
    effect: { en: 'Each step here may wound and daze.', fr: 'Chaque pas ici peut blesser et hébéter.' },
  },
  lava: {
    name: { en: 'Hidden lava', fr: 'Lave cachée' },
    effect: {
      en: 'Looks like floor until it is found or stepped on.',
      fr: 'Passe pour du sol tant qu’on ne l’a ni détectée ni foulée.',
    },
  },
  crushingWall: {
    name: rollerWords.crushingWall.name,
    effect: {
      en: 'Starts when it is found, or when a hero steps into its way.',
      fr: 'Se met en marche une fois découvert, ou si un héros passe devant.',
    },
  },
  ambush: {
    name: { en: 'Ambush', fr: 'Embuscade' },
    effect: {
      en: 'A monster leaps out at a hero who comes next to it.',
      fr: 'Un monstre surgit quand un héros passe à côté.',
    },
  },
};

export const terrainWords: Record<Terrain, Described> = {
  mud: {
    name: { en: 'Mud', fr: 'Boue' },
    effect: { en: 'Costs 2 movement to enter.', fr: 'Y entrer coûte 2 de mouvement.' },
  },
  lava: {
    name: { en: 'Lava', fr: 'Lave' },
    effect: {
      en: 'Each step here wounds and burns. It can be jumped.',
      fr: 'Chaque pas ici blesse et brûle. On peut la sauter.',
    },
  },
  ice: {
    name: { en: 'Ice', fr: 'Glace' },
    effect: {
      en: 'Each step here risks a slip, which ends the turn.',
      fr: 'À chaque pas, on risque une glissade qui met fin au tour.',
    },
  },
  tree: {
    name: { en: 'Tree', fr: 'Arbre' },
    effect: {
      en: 'Costs 2 movement to enter, blocks sight and gives Shadowcloak.',
      fr: 'Y entrer coûte 2 de mouvement. Bloque la vue et donne Camouflage.',
    },
  },
  mist: {
    name: { en: 'Mist', fr: 'Brume' },
    effect: {
      en: 'Blocks sight. From inside, one sees only the next spaces.',
      fr: 'Bloque la vue. Dedans, on ne voit que les cases voisines.',
    },
  },
  rubble: {
    name: { en: 'Rubble', fr: 'Gravats' },
    effect: { en: 'Blocks movement and sight.', fr: 'Bloque le passage et la vue.' },
  },
  water: {
    name: { en: 'Water', fr: 'Eau' },
    effect: { en: 'Blocks movement, but not sight.', fr: 'Bloque le passage, mais pas la vue.' },
  },
  pit: {
    name: { en: 'Pit', fr: 'Fosse' },
    effect: {
      en: 'Jump over it, or fall in and be hurt.',
      fr: 'On la saute, ou l’on s’y blesse en tombant.',
    },
  },
};
