import type { relicRoutes } from '../../../shared/routes/relic.ts';
import type { HostedGame } from '../../host/hosted-game.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function relicHandlers(_services: Services): HandlersOf<typeof relicRoutes> {
  return {};
}

export const OTHER_GAMES: readonly HostedGame[] = [];
