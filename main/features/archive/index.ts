import type { archiveRoutes } from '../../../shared/routes/archive.ts';
import type { HandlersOf, Services } from '../feature.ts';
import { copiedGames } from './copies.ts';
import { exportArchive } from './export.ts';
import { gameKind } from './game-kind.ts';
import { importArchive } from './import.ts';
import type { ArchiveExtension } from './kinds.ts';

export function archiveHandlers(
  services: Services,
  extension: ArchiveExtension,
): HandlersOf<typeof archiveRoutes> {
  const kinds = { game: gameKind(services, extension.claims), ...extension.kinds };
  return {
    'archive.copies': () => copiedGames(services.store),
    'archive.export': ({ kind, id }) => exportArchive(services, kind, kinds[kind].contents(id)),
    'archive.import': (request) => importArchive(services, kinds, request),
  };
}
