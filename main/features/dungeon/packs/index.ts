import { packSummary } from '../../../../shared/dungeon/authoring/packs/read.ts';
import { describeProblem, type Problem } from '../../../../shared/files/problem.ts';
import type { PackCard, packRoutes } from '../../../../shared/routes/packs.ts';
import type { HandlersOf } from '../../feature.ts';
import type { DungeonServices } from '../services.ts';
import type { Layer } from './packs.ts';

export function packHandlers({ packs, settings }: DungeonServices): HandlersOf<typeof packRoutes> {
  function worded(problems: Problem[]): PackCard['problems'] {
    const { language } = settings.get();
    return problems.map((problem) => ({
      severity: problem.severity,
      message: describeProblem(problem, language),
    }));
  }

  function cardOf({ id, name, enabled, reading: { file, problems } }: Layer): PackCard {
    const author = file?.author ?? null;
    return { id, name, author, enabled, counts: file && packSummary(file), problems: worded(problems) };
  }

  return {
    'content.get': () => packs.current,
    'packs.list': () => packs.layers.map(cardOf),
    'packs.add': ({ bytes }) => {
      const { file, problems } = packs.add(bytes);
      return { added: file !== null, problems: worded(problems) };
    },
    'packs.enable': ({ id, enabled }) => {
      packs.enable(id, enabled);
      return {};
    },
    'packs.remove': ({ id }) => {
      packs.remove(id);
      return {};
    },
  };
}
