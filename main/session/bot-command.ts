import type { HostedGame } from './hosted-game.ts';

/** What a bot plays from that seat. It is shown the seat's view, and never the state. */
export const botCommandIn = (game: HostedGame, state: object, seat: string, seed: number): unknown =>
  game.botCommand(game.glance?.(state, seat) ?? game.view(state, seat), seed);
