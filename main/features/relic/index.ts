import { relicPack } from '../../../shared/relic/content/core-pack.ts';
import { relicGame } from '../../../shared/relic/game.ts';
import type { relicRoutes } from '../../../shared/routes/relic.ts';
import type { HostedGame } from '../../host/hosted-game.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function relicHandlers({ room }: Services): HandlersOf<typeof relicRoutes> {
  const { scenarios, spaces, affiliations } = relicPack;
  return {
    'relic.catalogue': () => ({ scenarios, spaces, affiliations }),
    'relic.create': (choices) => room.create(relicGame, { ...choices, pack: relicPack }),
  };
}

export const OTHER_GAMES: readonly HostedGame[] = [relicGame];
