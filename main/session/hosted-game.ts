import type { Game } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';

/** A game as the host sees it: states, commands and views pass through unread. */
export type HostedGame<Setup = unknown> = Game<Setup, object, unknown, unknown, Message>;
