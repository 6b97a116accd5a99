import type { editorRoutes } from '../../../shared/routes/editor.ts';
import type { HandlersOf, Services } from '../feature.ts';

export function editorHandlers(_services: Services): HandlersOf<typeof editorRoutes> {
  return {};
}
