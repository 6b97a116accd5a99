import type { z } from 'zod';
import type { GameStory, PlayedStep, Sketch } from '../../shared/core/game-story.ts';
import type { Message } from '../../shared/core/message.ts';
import type { Route } from '../../shared/protocol.ts';
import type { Waits } from '../jobs/waits.ts';
import type { Pictures } from '../pictures/pictures.ts';
import type { Handlers } from '../rpc/router.ts';
import type { HostedGame } from '../session/hosted-game.ts';
import type { OpenGame } from '../session/open-game.ts';
import type { SettingsKeeper } from '../store/settings.ts';
import type { Store } from '../store/store.ts';

type Played = readonly PlayedStep<object, Message>[];

/** How a game is looked back on. `last` is the state of the last of `steps`, whose events are the public ones. */
export interface Replayer {
  /** Whether there are secrets that a replay of this game may show. */
  showsSecrets(last: object): boolean;
  /** The seat whose events and pictures the watcher gets. */
  seatFor(withSecrets: boolean): string;
  view(state: object, withSecrets: boolean): unknown;
  story(steps: Played, last: object): GameStory;
  trails?(steps: Played, last: object): unknown;
  sketch?(steps: Played, last: object): Sketch;
}

/** A game, with what the host must know to take in a stranger's copy of one. */
export interface GameEntry {
  game: HostedGame;
  /** What the game's screen will insist on. */
  shapes: { state?: z.ZodType; view: z.ZodType; event: z.ZodType };
  /** The hashes of the pictures that a state names. */
  picturesIn(state: object): string[];
  replay: Replayer;
}

/** What the host lends to each of its features. */
export interface Services {
  games: readonly GameEntry[];
  store: Store;
  openGame: OpenGame;
  pictures: Pictures;
  settings: SettingsKeeper;
  waits: Waits;
}

/** The handlers of one file of shared/routes/. */
export type HandlersOf<Routes> = Pick<Handlers, keyof Routes & Route>;
