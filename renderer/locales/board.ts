import type { Bilingual } from '../../shared/core/text.ts';
import type { Action, OrderKind } from '../../shared/dungeon/vocabulary.ts';
import type { DoorKind, Terrain, TrapKind } from '../../shared/scenario/vocabulary.ts';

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
    gives: { en: 'Two attacks. Steps cost fatigue.', fr: 'Deux attaques. Bouger fatigue.' },
  },
  run: {
    name: { en: 'Run', fr: 'Courir' },
    gives: { en: 'A double move, and no attack.', fr: 'Déplacement double, sans attaque.' },
  },
  ready: {
    name: { en: 'Ready', fr: 'Se préparer' },
    gives: { en: 'An order, and a move or an attack.', fr: 'Un ordre, et bouger ou attaquer.' },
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

export const trapWords: Record<TrapKind | 'marker', Bilingual> = {
  marker: { en: 'Trap', fr: 'Piège' },
  spikedPit: { en: 'Spiked pit', fr: 'Fosse à pointes' },
  caveIn: { en: 'Cave-in', fr: 'Éboulement' },
};

export const terrainWords: Record<Terrain, { name: Bilingual; effect: Bilingual }> = {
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
