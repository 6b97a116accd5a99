import type { libraryRoutes } from '../../../shared/routes/library.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function libraryHandlers({ library, settings }: Services): HandlersOf<typeof libraryRoutes> {
  return {
    'scenarios.list': () => library.cards(),
    'scenarios.add': ({ bytes }) => library.add(bytes, settings.get().language),
  };
}
