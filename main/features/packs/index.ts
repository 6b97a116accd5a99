import type { packRoutes } from '../../../shared/routes/packs.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function packHandlers({ packs }: Services): HandlersOf<typeof packRoutes> {
  return { 'content.get': () => packs.current };
}
