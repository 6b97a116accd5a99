import { dungeonGame } from '../../shared/dungeon/game.ts';
import { serveJobs } from '../jobs/serve-jobs.ts';
import { botCommandIn } from '../session/bot-command.ts';
import type { HostedGame } from '../session/hosted-game.ts';

/** The games that have a bot who thinks at length. */
const GAMES: readonly HostedGame[] = [dungeonGame];

export interface Puzzle {
  gameId: string;
  /** The number of the puzzle whose state this one builds on, or null if `fields` is a whole state. */
  follows: number | null;
  number: number;
  /** The state's keys, and the values of those that have changed. */
  keys: string[];
  fields: Record<string, unknown>;
  seat: string;
  seed: number;
}

/** Rules and bots cache by the identity of a state's parts, so the parts that stay the same are kept here. */
let latest: { number: number; state: Record<string, unknown> } | undefined;

/** Null if this thread has started since the puzzle that this one follows. */
function think({ gameId, follows, number, keys, fields, seat, seed }: Puzzle): { command: unknown } | null {
  const game = GAMES.find(({ id }) => id === gameId);
  if (!game) throw new Error(`No bot of the game "${gameId}" thinks on this thread.`);
  if (follows !== null && follows !== latest?.number) return null;
  const state = Object.fromEntries(
    keys.map((key) => [key, key in fields ? fields[key] : latest?.state[key]]),
  );
  latest = { number, state };
  return { command: botCommandIn(game, state, seat, seed) };
}

const jobs = { think };
export type ThinkingJobs = typeof jobs;
serveJobs(jobs);
