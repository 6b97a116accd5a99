import type { Pack } from '../../../shared/relic/content/schema.ts';
import { relicGame } from '../../../shared/relic/game.ts';
import { guidedSetup } from '../../../shared/relic/guide/head-start.ts';
import { relicEventSchema, relicViewSchema } from '../../../shared/relic/view/schema.ts';
import type { relicRoutes } from '../../../shared/routes/relic.ts';
import type { GameEntry, HandlersOf, Services } from '../feature.ts';

/** Checking its cards would slow down every launch. */
const loadPack = async (): Promise<Pack> =>
  (await import('../../../shared/relic/content/core-pack.ts')).relicPack;

export function relicHandlers({ openGame }: Services): HandlersOf<typeof relicRoutes> {
  return {
    'relic.catalogue': async () => {
      const { scenarios, spaces, affiliations } = await loadPack();
      return { scenarios, spaces, affiliations };
    },
    'relic.learn': async () => openGame.create(relicGame, guidedSetup(await loadPack())),
    'relic.create': async (choices) => openGame.create(relicGame, { ...choices, pack: await loadPack() }),
  };
}

export const relicEntry: GameEntry = {
  game: relicGame,
  shapes: { view: relicViewSchema, event: relicEventSchema },
  picturesIn: () => [],
};
