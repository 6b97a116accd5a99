import { BOT_STRENGTHS } from '../../core/bot-strength.ts';

/** The dungeon game's own names. They are stored in saves, so none is ever renamed. */

export const SIDES = ['heroes', 'overlord'] as const;
export type Side = (typeof SIDES)[number];

/** How well the automatic overlord plays. `random` picks any legal move, as a yardstick for the others,
 * and `classic` is another: the Hard of the first release, which is never tuned. */
export const STRENGTHS = ['random', ...BOT_STRENGTHS, 'classic'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const ACTIONS = ['advance', 'battle', 'run', 'ready'] as const;
export type Action = (typeof ACTIONS)[number];

export const ORDERS = ['guard', 'dodge', 'aim', 'rest', 'searchTraps', 'searchPassages', 'revive'] as const;
export type OrderKind = (typeof ORDERS)[number];

/** When a hero on guard is asked: on first sight, before an attack, or at every step. */
export const GUARD_MODES = ['sight', 'attack', 'step'] as const;
export type GuardMode = (typeof GUARD_MODES)[number];

export const RANKS = ['normal', 'master', 'boss'] as const;
export type Rank = (typeof RANKS)[number];

/** Ids for the base game's rules, which have no numbers of their own. The variant's ids start with V. */
export const BASE_RULES = {
  dice: 'B1.1',
  round: 'B2.1',
  actions: 'B2.2',
  overlordTurn: 'B2.3',
  orders: 'B2.4',
  aim: 'B2.5',
  dodge: 'B2.6',
  guard: 'B2.7',
  rest: 'B2.8',
  movementCosts: 'B2.9',
  doors: 'B2.10',
  fatigue: 'B2.11',
  equipment: 'B2.12',
  treasure: 'B2.13',
  boxCards: 'B2.14',
  sight: 'B3.1',
  range: 'B3.2',
  movement: 'B3.3',
  largeMonsters: 'B3.4',
  attack: 'B3.5',
  shields: 'B3.6',
  obstacles: 'B4.1',
  pits: 'B4.2',
  stairs: 'B4.3',
  slowGround: 'B4.4',
  ice: 'B4.5',
  mist: 'B4.6',
  darts: 'B4.7',
  boulders: 'B4.8',
  crushingWalls: 'B4.9',
  corruption: 'B4.10',
  abilities: 'B5.1',
  tokens: 'B5.2',
  potions: 'B5.3',
  feats: 'B5.4',
  areaAttacks: 'B5.5',
  familiars: 'B6.1',
  boxHeroes: 'B6.2',
  leversAndEscorts: 'B7.1',
} as const;

export const opponentOf = (side: Side): Side => (side === 'heroes' ? 'overlord' : 'heroes');

/** The overlord's part, among those that a guest can ask for. No hero's id can read like it. */
export const OVERLORD_ROLE_ID = '#overlord';

/** Why a march has ended. */
export const MARCH_STOPS = [
  'arrived',
  'halted',
  'blocked',
  'enemy',
  'reveal',
  'found',
  'trap',
  'wanderer',
  'story',
  'timer',
  'wound',
  'change',
] as const;
export type MarchStop = (typeof MARCH_STOPS)[number];
