import { z } from 'zod';
import { roleSchema } from '../core/game.ts';
import { localTextSchema } from '../core/text.ts';
import { none } from './common.ts';

/** The host's own window, the second screen that it opens, and a browser on the network. */
export const SCREEN_KINDS = ['host', 'audience', 'guest'] as const;
export type ScreenKind = (typeof SCREEN_KINDS)[number];

export const BOT_SPEEDS = ['slow', 'normal', 'fast'] as const;
export const botSpeedSchema = z.enum(BOT_SPEEDS);
export type BotSpeed = z.infer<typeof botSpeedSchema>;

/** A bot that is `stuck` found no legal command. It waits to be tried again, or for a person to play for it. */
export const paceSchema = z.strictObject({ speed: botSpeedSchema, paused: z.boolean(), stuck: z.boolean() });
export type Pace = z.infer<typeof paceSchema>;

export const LONGEST_NAME = 24;
/** Control characters, and those that turn the text round them backwards. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
export const printable = (longest: number): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replace(UNPRINTABLE, '').trim())
    .min(1)
    .max(longest);
const nameSchema = printable(LONGEST_NAME);
const roleIds = z.array(z.string().max(80)).max(16);

/** A role that is played `alone` goes with no other. `heldBy` is a guest's name. */
const offeredRoleSchema = roleSchema.extend({ alone: z.boolean(), heldBy: z.string().nullable() });
export type OfferedRole = z.infer<typeof offeredRoleSchema>;

/** One who is not `seated` is waiting for the host to accept them at the open game. */
const guestShape = { name: z.string(), roles: z.array(z.string()), seated: z.boolean() };

/** A reverse proxy or a tunnel, as typed: its public address, and the addresses that it connects from. */
export const frontSchema = z.strictObject({ url: z.string().max(300), proxies: z.string().max(300) });
export type FrontSettings = z.infer<typeof frontSchema>;

const invitationSchema = z.strictObject({
  link: z.string(),
  address: z.string(),
  /** The same link by the computer's `.local` name, where phones are on its own network. */
  namedLink: z.string().nullable(),
  route: z.enum(['local', 'private', 'proxy']),
  front: frontSchema.nullable(),
  /** Where the table itself listens, which is where a proxy must send its guests. */
  direct: z.string(),
});

/** What concerns the whole party, and so is for the host to decide. */
const matterSchema = z.enum(['undo', 'retreat', 'setOut', 'succeed']);
export type Matter = z.infer<typeof matterSchema>;

/** What the host is told of the other screens. */
export const companySchema = z.strictObject({
  /** Null while joining is off. */
  invitation: invitationSchema.nullable(),
  /** `network` is null for the address that only this computer can reach. */
  addresses: z.array(
    z.strictObject({ address: z.string(), network: z.string().nullable(), isPrivateNetwork: z.boolean() }),
  ),
  /** The proxy that `serve` was given, or else the last one used. `address` is the one that `serve` listens on. */
  proxy: z.strictObject({
    front: frontSchema.nullable(),
    isGiven: z.boolean(),
    address: z.string().nullable(),
    port: z.int(),
  }),
  /** Null in the app, whose host needs no link. */
  hostLink: z.strictObject({ isKept: z.boolean() }).nullable(),
  roles: z.array(offeredRoleSchema),
  guests: z.array(z.strictObject({ id: z.string(), ...guestShape, connected: z.boolean() })),
  proposals: z.array(z.strictObject({ matter: matterSchema, names: z.array(z.string()) })),
  /** Null where the host runs with no window. */
  audience: z
    .strictObject({
      open: z.boolean(),
      displays: z.array(
        z.strictObject({ id: z.number(), width: z.int(), height: z.int(), showsHost: z.boolean() }),
      ),
    })
    .nullable(),
});
export type Company = z.infer<typeof companySchema>;

/** What a guest may know before being seated. `title` is null while no game is open. */
export const lobbySchema = z.strictObject({
  title: localTextSchema.nullable(),
  roles: z.array(offeredRoleSchema),
  you: z.strictObject(guestShape).nullable(),
});
export type Lobby = z.infer<typeof lobbySchema>;

/** A space of the game's board, by the game's own name for it. */
export const placeSchema = z.union([z.int(), z.string().max(40)]);
export const pingSchema = z.strictObject({
  id: z.int(),
  place: placeSchema,
  name: z.string().nullable(),
  colour: z.string().nullable(),
});
export type Ping = z.infer<typeof pingSchema>;

export const seatRoutes = {
  /** This screen has shown that revision to the end, so bots may go on. Null takes that back. */
  'table.ready': { request: z.strictObject({ revision: z.int().nullable() }), reply: none },
  'table.pace': { request: paceSchema.omit({ stuck: true }).partial(), reply: none },
  'table.ping': { request: z.strictObject({ place: placeSchema }), reply: none },
  /** As much of a picture that the view names as this seat may see. With `from`, one slice of its `size` bytes. */
  'table.picture': {
    request: z.strictObject({ id: z.string().max(100), from: z.int().min(0).optional() }),
    reply: z.strictObject({ bytes: z.instanceof(Uint8Array), size: z.int() }),
  },
  /** Reads the network addresses and the displays again. Like each route below, it is followed by a `company` notice. */
  'company.refresh': { request: none, reply: none },
  /** Turns joining on, with a new link. Seats already given stay good. */
  'company.invite': {
    request: z.strictObject({ address: z.string().max(80), front: frontSchema.nullish() }),
    reply: none,
  },
  /** Under `serve`, revokes the host's link and gives the new one. */
  'company.renewHostLink': { request: none, reply: z.strictObject({ link: z.string() }) },
  'company.close': { request: none, reply: none },
  /** Accepts or reassigns a guest. Whoever held one of these roles loses it. */
  'company.seat': { request: z.strictObject({ id: z.string().max(80), roles: roleIds }), reply: none },
  /** Declines a guest, or revokes their token. */
  'company.remove': { request: z.strictObject({ id: z.string().max(80) }), reply: none },
  /** Guests may come to that campaign's town while no game is open. */
  'company.town': { request: z.strictObject({ id: z.string().max(80) }), reply: none },
  /** Tells those who proposed it. It does not do the deed. */
  'party.answer': { request: z.strictObject({ matter: matterSchema, agreed: z.boolean() }), reply: none },
  /** With no display, it opens as an ordinary window. */
  'audience.open': { request: z.strictObject({ display: z.number().nullable() }), reply: none },
  'audience.close': { request: none, reply: none },
} as const;

/** The routes that only a guest has. */
export const guestRoutes = {
  /** `token` is given to a newcomer, once. It is worth a seat when the host has accepted. */
  'guest.ask': {
    request: z.strictObject({ name: nameSchema, roles: roleIds }),
    reply: z.strictObject({ token: z.string().nullable() }),
  },
  'guest.leave': { request: none, reply: none },
  'party.propose': { request: z.strictObject({ matter: matterSchema }), reply: none },
} as const;
