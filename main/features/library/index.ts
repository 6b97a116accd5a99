import { attempt } from '../../../shared/bundle/bad-file.ts';
import type { libraryRoutes } from '../../../shared/routes/library.ts';
import { bundleIn } from '../../import/read-bundle.ts';
import { decodePicture } from '../../pictures/canvas.ts';
import type { HandlersOf, Services } from '../feature.ts';
import { worded } from './worded.ts';

export function libraryHandlers({ library, packs, settings }: Services): HandlersOf<typeof libraryRoutes> {
  const { pictures } = library;
  return {
    'scenarios.list': () => library.cards(),
    'scenarios.add': async ({ bytes }) => {
      const { value, problems } = await attempt((warnings) => {
        const bundle = bundleIn(bytes, packs.current, warnings);
        warnings.push(...library.install(bundle));
        return library.cardOf(bundle.scenarios[0]);
      });
      return { card: value, problems: worded(problems, settings.get().language) };
    },
    'pictures.add': async ({ bytes }) => {
      const { value, problems } = await attempt(async () => {
        const { width, height } = await decodePicture(bytes);
        return { hash: pictures.put(bytes), width, height };
      });
      return { picture: value, problems: worded(problems, settings.get().language) };
    },
    'pictures.get': async ({ hash, side }) => ({
      bytes: side === undefined ? pictures.get(hash) : await pictures.thumbnail(hash, side),
    }),
  };
}
