import { contentLeftBehind } from '../../../../shared/dungeon/authoring/bundle/borrowed-content.ts';
import { headOf } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { EXPORT_ENDINGS, isPlayable } from '../../../../shared/dungeon/authoring/bundle/export-formats.ts';
import { attempt } from '../../../../shared/files/bad-file.ts';
import { fileNameFor } from '../../../../shared/files/file-name.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { libraryRoutes } from '../../../../shared/routes/library.ts';
import { decodePicture } from '../../../pictures/canvas.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { HandlersOf } from '../../feature.ts';
import { missingPictures } from '../import/read-bundle.ts';
import type { DungeonServices } from '../services.ts';
import { Importing } from './importing.ts';
import { campaignCard, Installer } from './installer.ts';
import { bundleOf } from './sources.ts';
import { type WordedProblem, worded } from './worded.ts';

/** The importers, the exporters and the generator are loaded when first used, as most sittings need none. */
export function libraryHandlers(services: DungeonServices): HandlersOf<typeof libraryRoutes> {
  const { library, packs, settings } = services;
  const { pictures } = library;
  const installer = new Installer(services);
  let importing: Importing | undefined;
  const waitingMap = (): Importing => importing ?? refuse('host.badRequest');
  const said = (problems: Problem[]): WordedProblem[] => worded(problems, settings.get().language);

  return {
    'scenarios.list': () => library.cards(),
    'library.list': () => ({
      scenarios: library.cards(),
      campaigns: library.campaigns().map((campaign) => campaignCard(library, campaign)),
      unplayable: library.shelf.unplayable.map((entry) => ({ ...entry, problems: said(entry.problems) })),
    }),
    'library.open': ({ name, bytes, besideMap }) =>
      installer.outcomeOf(async (warnings) => {
        if (besideMap && (await importing?.takePicture(bytes))) return { outcome: 'map' };
        const { openFile } = await import('../import/open-file.ts');
        const opened = await openFile(name, bytes, packs.current, warnings);
        if (opened.kind === 'map')
          importing = new Importing(services, name, hashOf(bytes), { source: opened.source, warnings });
        if (opened.kind === 'pack' && opened.game) return { outcome: 'pack', game: opened.game };
        if (opened.kind !== 'bundle') return { outcome: opened.kind };
        warnings.push(...missingPictures(opened.bundle, (hash) => pictures.has(hash)));
        return installer.offer(opened.bundle, warnings);
      }),
    'library.install': ({ source }) =>
      installer.outcomeOf((warnings) => installer.offer(bundleOf(source, services, warnings), warnings)),
    'library.confirm': ({ keepBoth }) => installer.outcomeOf(() => installer.confirm(keepBoth)),
    'library.remove': ({ kind, id }) => {
      library.remove(kind, id);
      return {};
    },
    'library.export': async ({ source, format }) => {
      const { exportBundle } = await import('../export/export.ts');
      const { value, problems } = await attempt(async (warnings) => {
        const bundle = bundleOf(source, services, warnings);
        const bytes = await exportBundle(bundle, format, {
          pack: packs.current,
          ...settings.get(),
          warnings,
        });
        if (isPlayable(format)) warnings.push(...contentLeftBehind(bundle.scenarios, packs.current));
        const name = fileNameFor(headOf(bundle).title, settings.get().language) + EXPORT_ENDINGS[format];
        return { name, bytes };
      });
      return { file: value, problems: said(problems) };
    },
    'library.scenario': ({ id }) => library.scenario(id),
    'library.generate': async (options) => {
      const { generateScenario } = await import('../../../../shared/dungeon/authoring/generator/generate.ts');
      return generateScenario(options, packs.current);
    },
    'import.preview': (corrections) => waitingMap().preview(corrections),
    'import.chooseScene': ({ index }) => {
      waitingMap().chooseScene(index);
      return {};
    },
    'import.waiting': () => ({ map: importing?.waiting ?? null }),
    'import.picture': async () => ({ bytes: await waitingMap().picture() }),
    'import.keepPicture': () => {
      waitingMap().keepPicture();
      return {};
    },
    'pictures.add': async ({ bytes }) => {
      const { value, problems } = await attempt(async () => {
        const { width, height } = await decodePicture(bytes);
        return { hash: pictures.put(bytes), width, height };
      });
      return { picture: value, problems: said(problems) };
    },
    'pictures.get': async ({ hash, side }) => ({
      bytes: side === undefined ? pictures.get(hash) : await pictures.thumbnail(hash, side),
    }),
  };
}
