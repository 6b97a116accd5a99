import { EXPORT_ENDINGS } from '../../../../shared/dungeon/authoring/bundle/export-formats.ts';
import { attempt } from '../../../../shared/files/bad-file.ts';
import { fileNameFor } from '../../../../shared/files/file-name.ts';
import type { Problem } from '../../../../shared/files/problem.ts';
import type { ReplyOf, RequestOf } from '../../../../shared/protocol.ts';
import type { libraryRoutes, Outcome } from '../../../../shared/routes/library.ts';
import type { Running } from '../../../jobs/job-thread.ts';
import { decodePicture } from '../../../pictures/canvas.ts';
import { refuse } from '../../../rpc/refusal.ts';
import type { HandlersOf } from '../../feature.ts';
import { filesThread } from '../files-thread.ts';
import { missingPicture } from '../import/missing-picture.ts';
import type { DungeonServices } from '../services.ts';
import { bundleOf } from './gathering.ts';
import { Importing } from './importing.ts';
import { campaignCard, Installer } from './installer.ts';
import { type WordedProblem, worded } from './worded.ts';

/** Files are read, checked and written on another thread, so that a game can go on meanwhile. */
export function libraryHandlers(services: DungeonServices): HandlersOf<typeof libraryRoutes> {
  const { library, packs, pictures, settings, waits } = services;
  const installer = new Installer(services);
  let importing: Importing | undefined;
  const waitingMap = (): Importing => importing ?? refuse('host.badRequest');
  const said = (problems: Problem[]): WordedProblem[] => worded(problems, settings.get().language);

  async function open(
    { name, bytes, besideMap }: RequestOf<'library.open'>,
    running: Running,
  ): Promise<Outcome> {
    if (besideMap && (await importing?.takePicture(bytes, running))) return { outcome: 'map' };
    const pack = packs.current;
    const opened = await filesThread.run('open', { name, bytes, pack }, running);
    if (opened.kind === 'pack')
      return opened.game ? { outcome: 'pack', game: opened.game } : { outcome: 'pack' };
    if (opened.kind === 'map') {
      importing = new Importing(services, { name, bytes, hash: opened.hash }, opened.scenes);
      return { outcome: 'map' };
    }
    const { bundle, warnings } = opened;
    const missing = bundle.picturesNamed.filter((hash) => !bundle.pictures.has(hash) && !pictures.has(hash));
    return installer.offer({ bundle, pack, warnings: [...warnings, ...missing.map(missingPicture)] });
  }

  async function write(
    { source, format }: RequestOf<'library.export'>,
    running: Running,
  ): Promise<ReplyOf<'library.export'>> {
    const pack = packs.current;
    const { language } = settings.get();
    const { value, problems } = await attempt(async (warnings) => {
      const bundle = await bundleOf(source, { library, pack, warnings }, running);
      const written = await filesThread.run('export', { bundle, format, pack, language }, running);
      warnings.push(...written.warnings);
      const { title } = bundle.campaign ?? bundle.scenarios[0].card;
      return { name: fileNameFor(title, language) + EXPORT_ENDINGS[format], bytes: written.bytes };
    });
    return { file: value, problems: said(problems) };
  }

  return {
    'scenarios.list': async () => {
      await library.catchUp();
      return library.cards();
    },
    'library.list': async () => {
      await library.catchUp();
      return {
        scenarios: library.cards(),
        campaigns: library.campaigns().map((campaign) => campaignCard(library, campaign)),
        unplayable: library.unplayable().map((entry) => ({ ...entry, problems: said(entry.problems) })),
      };
    },
    'library.open': (file) => installer.outcomeOf('reading', (running) => open(file, running)),
    'library.install': ({ source }) =>
      installer.outcomeOf('installing', async (running) => {
        const checking = { pack: packs.current, warnings: [] };
        return installer.offer({
          ...checking,
          bundle: await bundleOf(source, { ...checking, library }, running),
        });
      }),
    'library.confirm': ({ keepBoth }) =>
      installer.outcomeOf('installing', (running) => installer.confirm(keepBoth, running)),
    'library.remove': ({ kind, id }) => {
      library.remove(kind, id);
      return {};
    },
    'library.export': (request) => waits.during('exporting', (running) => write(request, running)),
    'library.scenario': ({ id }) => library.scenario(id),
    'library.generate': (options) =>
      waits.during('generating', (running) =>
        filesThread.run('generate', { options, pack: packs.current }, running),
      ),
    'import.preview': (corrections) =>
      waits.during('previewing', (running) => waitingMap().preview(corrections, running)),
    'import.chooseScene': async ({ index }) => {
      await waits.during('previewing', (running) => waitingMap().chooseScene(index, running));
      return {};
    },
    'import.waiting': () => ({ map: importing?.waiting ?? null }),
    'import.picture': async () => ({
      bytes: await waits.during('previewing', (running) => waitingMap().picture(running)),
    }),
    'import.keepPicture': async () => {
      await waits.during('installing', (running) => waitingMap().keepPicture(running));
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
