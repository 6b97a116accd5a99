import { z } from 'zod';
import { localTextSchema } from '../../core/text.ts';
import { cellSchema, placeSchema } from '../../grid/footprint.ts';
import { idSchema, pictureSchema } from './content/schema.ts';
import { ABILITY_IDS, DIE_IDS, TOKEN_KINDS } from './content/vocabulary.ts';
import { instructionSchema } from './instructions.ts';
import { mapEditSchema } from './map-edit.ts';
import { monsterSheetSchema } from './monster-sheet.ts';
import { TRAP_KINDS } from './scenario/vocabulary.ts';
import { botsSchema, optionsSchema } from './setup.ts';
import { standingAnswerSchema } from './standing.ts';
import { ACTIONS, GUARD_MODES, ORDERS, SIDES, STRENGTHS } from './vocabulary.ts';

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const figureId = z.string().max(80);
/** A place in the hero's list of items. */
const slot = z.int().min(0).max(99);
/** A door's first edge. */
const door = z.int().min(0);
/** A place among the objects that have been found. */
const object = z.int().min(0).max(999);
const power = z.string().max(100);
const amount = z.int().min(0).max(99_999);

/** One gesture is one command, so a deed may first declare an action and walk a path. */
const approach = {
  declare: z.enum(ACTIONS).optional(),
  path: z.array(placeSchema).max(200).optional(),
};

const deeds = [
  command('move', approach),
  /** `weapon` is null for bare hands and for monsters. With Morph it is the place of a type in ATTACK_TYPES. */
  command('attack', {
    ...approach,
    target: cellSchema,
    weapon: slot.nullable(),
    /** The ability whose template is laid at `target`. */
    area: z.enum(ABILITY_IDS).optional(),
    /** A soaring monster comes down for this attack. */
    swoop: z.literal(true).optional(),
  }),
  command('door', { ...approach, door, open: z.boolean() }),
  command('chest', approach),
  command('order', { ...approach, order: z.enum(ORDERS), ally: figureId.optional() }),
  command('give', { ...approach, slot, ally: figureId }),
  command('freeFromWeb', { ...approach, ally: figureId }),
  command('drink', { ...approach, slot }),
  command('buyMovement', approach),
  /** V8.3: gives up the rest of the move, to reveal the next zone. */
  command('look', approach),
  command('lever', { ...approach, at: cellSchema }),
  command('useObject', { ...approach, object }),
  command('takeObject', { ...approach, object }),
  command('dropObject', { ...approach, object }),
] as const;

export const MAX_PIN_LENGTH = 60;
export const MAX_NOTE_LENGTH = 10_000;
/** Of each kind, in one roll of the referee's. */
export const MAX_FREE_DICE = 12;
export const MAX_DIE_SIDES = 1000;

const note = localTextSchema.refine((text) =>
  Object.values(text).every((written = '') => written.length <= MAX_NOTE_LENGTH),
);

const refereeCommands = [
  command('referee.moveFigure', { figureId, to: placeSchema }),
  command('referee.addMonster', { kind: idSchema, master: z.boolean(), at: cellSchema }),
  command('referee.addHero', { hero: idSchema, at: cellSchema }),
  command('referee.removeFigure', { figureId }),
  command('referee.setStat', { figureId, stat: z.enum(['life', 'fatigue', 'coins']), value: amount }),
  command('referee.setToken', { figureId, token: z.enum(TOKEN_KINDS), value: amount.max(99) }),
  command('referee.setThreat', { value: amount.max(99) }),
  command('referee.giveItem', { figureId, item: idSchema }),
  /** `closed` also makes a secret door known, and `hidden` is for secret doors alone. */
  command('referee.setDoor', { door, to: z.enum(['open', 'closed', 'locked', 'unlocked', 'hidden']) }),
  command('referee.setTrap', {
    at: cellSchema,
    kind: z.enum(TRAP_KINDS).exclude(['crushingWall', 'ambush', 'lava']).nullable(),
    detected: z.boolean(),
  }),
  /** `at` is any cell of the tile. The shared screen can reveal only through a fog token. */
  command('referee.setTile', { at: cellSchema, revealed: z.boolean() }),
  command('referee.editMap', { edit: mapEditSchema }),
  command('referee.setMonster', { figureId, sheet: monsterSheetSchema }),
  /** With no label, it takes the pin away. */
  command('referee.setPin', {
    at: cellSchema,
    label: z.string().min(1).max(MAX_PIN_LENGTH).nullable(),
    shown: z.boolean(),
  }),
  command('referee.show', { title: note, text: note.optional(), picture: pictureSchema.optional() }),
  /** `numbered` has the number of sides of each ordinary die. */
  command('referee.roll', {
    dice: z.array(z.enum(DIE_IDS)).max(MAX_FREE_DICE),
    numbered: z.array(z.int().min(2).max(MAX_DIE_SIDES)).max(MAX_FREE_DICE),
    secret: z.boolean(),
  }),
  command('referee.cancelPending', {}),
  command('referee.endTurn', {}),
  command('referee.endGame', { winner: z.enum(SIDES) }),
] as const;

const figureIds = z.array(figureId).min(1).max(1000);

/** Each stands for ordinary commands, which `shortcuts/` plays as one step. */
const shortcuts = [
  /** Walks this seat's figures to a space, or to the dark beside known floor. It joins a march that is going there. */
  command('march', { to: cellSchema, searching: z.literal(true).optional() }),
  command('halt', {}),
  /** Gives monsters a target, a space to go to, or both, for when they are played. With neither, it takes their orders back. */
  command('planMonsters', {
    figureIds,
    targetId: figureId.optional(),
    to: z.union([cellSchema, z.literal('stay')]).optional(),
  }),
  /** From now on, an overlord's turn in which every monster would only move plays by itself. */
  command('letMonstersAdvance', { on: z.boolean() }),
  /** Plays these monsters, or all that have yet to act: as planned or suggested, or else against `targetId`. */
  command('playMonsters', { figureIds: figureIds.optional(), targetId: figureId.optional() }),
] as const;

export const commandSchema = z.discriminatedUnion('type', [
  command('activate', { figureId }),
  command('declare', { action: z.enum(ACTIONS) }),
  ...deeds,
  command('equip', { slot, equipped: z.boolean() }),
  command('drop', { slot }),
  command('swapOrder', { figureId, order: z.enum(ORDERS) }),
  command('bossAim', {}),
  command('playFeat', { feat: idSchema }),
  command('useAbility', { ability: z.enum(ABILITY_IDS) }),
  /** `power` is its key in the view, and `clause` a place among its clauses. */
  command('usePower', { power, clause: z.int().min(0).max(99) }),
  /** Marks a power that the players apply by hand as used, or not. */
  command('tickPower', { figureId, power, used: z.boolean() }),
  /** The active figure lets go of one that it holds (V6.12). */
  command('release', { figureId }),
  /** `button` is a place among those that the quest has shown. */
  command('pressButton', { button: z.int().min(0).max(999) }),
  command('endTurn', {}),
  command('endOverlordTurn', {}),
  command('retreat', {}),
  command('choose', { choice: z.int().min(0) }),
  /** Indexes into the question's dice. None keeps the roll. */
  command('reroll', { dice: z.array(z.int().min(0)).max(30) }),
  /** For each of the question's dice, the index of the face that came up. Beside an X, a die may be left null. */
  command('faces', { faces: z.array(z.int().min(0).max(5).nullable()).max(99) }),
  /** Tells a bot's hero what to do, or with null to use its judgement. */
  command('instruct', { figureId, instruction: instructionSchema.nullable() }),
  command('setGuardMode', { figureId, mode: z.enum(GUARD_MODES) }),
  command('setFeatsAsked', { figureId, asked: z.boolean() }),
  /** Gives a standing answer, or takes it back. It also answers the open question, if it bears on it. */
  command('setStanding', { answer: standingAnswerSchema, given: z.boolean() }),
  command('setOptions', { options: optionsSchema }),
  /** It also takes back whatever was lent. */
  command('setBots', { bots: botsSchema }),
  /** Hands the automatic overlord the active monster, or the rest of the overlord's turn. */
  command('lend', { what: z.enum(['monster', 'turn']), strength: z.enum(STRENGTHS) }),
  ...refereeCommands,
  ...shortcuts,
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Deed = z.infer<(typeof deeds)[number]>;
export type RefereeCommand = z.infer<(typeof refereeCommands)[number]>;
export type ShortcutCommand = z.infer<(typeof shortcuts)[number]>;
