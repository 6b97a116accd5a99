import { z } from 'zod';
import { none } from './common.ts';
import { placeSchema, printable } from './seats.ts';

/** What people who play apart know of one another. None of it is part of the game. */

const personShape = {
  isHere: z.boolean(),
  isYou: z.boolean(),
  /** Reads the heroes' channel. */
  isInParty: z.boolean(),
};

const playerSchema = z.strictObject({
  name: z.string(),
  roles: z.array(z.string()),
  colour: z.string().nullable(),
  ...personShape,
});
export type Player = z.infer<typeof playerSchema>;

/** `players` are the guests who have a seat. It is empty for a browser that has none. */
export const presenceSchema = z.strictObject({
  players: z.array(playerSchema),
  host: z.strictObject(personShape),
});
export type Presence = z.infer<typeof presenceSchema>;

/** A null name is the host's, or that of the heroes' window. */
const signatureShape = { name: z.string().nullable(), colour: z.string().nullable() };

export const LONGEST_PATH = 80;
const pointedShape = { place: placeSchema.nullable(), path: z.array(placeSchema).max(LONGEST_PATH) };
export const pointerSchema = z.strictObject({ ...pointedShape, ...signatureShape });
export type Pointer = z.infer<typeof pointerSchema>;

export const CHANNELS = ['all', 'heroes'] as const;
export type ChatChannel = (typeof CHANNELS)[number];
export const LONGEST_CHAT_LINE = 500;

export const chatLineSchema = z.strictObject({
  /** Milliseconds since 1970. Lines are not numbered, since a gap would tell of the other channel. */
  at: z.number(),
  channel: z.enum(CHANNELS),
  text: z.string(),
  ...signatureShape,
  isYours: z.boolean(),
});
export type ChatLine = z.infer<typeof chatLineSchema>;

export const presenceRoutes = {
  /** `seat` is the one from which the board was seen. A pointer that could tell a secret goes no further. */
  'table.point': { request: z.strictObject({ seat: z.string().max(400), ...pointedShape }), reply: none },
  'chat.say': {
    request: z.strictObject({ channel: z.enum(CHANNELS), text: printable(LONGEST_CHAT_LINE) }),
    reply: none,
  },
} as const;
