import type { playtestRoutes } from '../../../shared/routes/playtest.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function playtestHandlers(_services: Services): HandlersOf<typeof playtestRoutes> {
  return {};
}
