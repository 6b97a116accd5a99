import type { PlayedStep } from '../../../shared/core/game-story.ts';
import type { Message } from '../../../shared/core/message.ts';
import { textIn } from '../../../shared/core/text.ts';
import { describeProblem, type Problem } from '../../../shared/files/problem.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import type { Pack } from '../../../shared/relic/content/schema.ts';
import { relicGame } from '../../../shared/relic/game.ts';
import { guidedSetup } from '../../../shared/relic/guide/head-start.ts';
import { relicPackSummary } from '../../../shared/relic/packs/read.ts';
import type { RelicState } from '../../../shared/relic/state.ts';
import { relicStory } from '../../../shared/relic/story.ts';
import { relicEventSchema, relicViewSchema } from '../../../shared/relic/view/schema.ts';
import type { RelicPackCard, relicRoutes } from '../../../shared/routes/relic.ts';
import type { GameEntry, HandlersOf, Services } from '../feature.ts';
import { RelicPacks } from './packs.ts';

/** Checking its cards would slow down every launch. */
const loadPack = async (): Promise<Pack> =>
  (await import('../../../shared/relic/content/core-pack.ts')).relicPack;

export function relicHandlers({ openGame, store, settings }: Services): HandlersOf<typeof relicRoutes> {
  let packs: RelicPacks | undefined;

  async function loadPacks(): Promise<RelicPacks> {
    const core = await loadPack();
    packs ??= new RelicPacks(store, core);
    return packs;
  }

  const worded = (problems: Problem[]): RelicPackCard['problems'] =>
    problems.map((problem) => ({
      severity: problem.severity,
      message: describeProblem(problem, settings.get().language),
    }));

  const placed = ({ severity, cause, path }: Problem): ReplyOf<'relic.workshop.save'>[number] => ({
    severity,
    message: textIn(cause.text, settings.get().language),
    path: [...path],
  });

  return {
    'relic.catalogue': async () => {
      const { scenarios, spaces, affiliations } = (await loadPacks()).current;
      return { scenarios, spaces, affiliations };
    },
    // The guide's words are written for the core cards.
    'relic.learn': async () => openGame.create(relicGame, guidedSetup(await loadPack())),
    'relic.create': async (choices) =>
      openGame.create(relicGame, { ...choices, pack: (await loadPacks()).current }),
    'relic.workshop.open': async ({ id }) => {
      const { problems, ...opened } = (await loadPacks()).open(id);
      return { ...opened, problems: problems.map(placed) };
    },
    'relic.workshop.save': async ({ draft }) => (await loadPacks()).save(draft).map(placed),
    'relic.packs.list': async () =>
      (await loadPacks()).layers.map(({ id, name, enabled, reading: { file, problems } }) => ({
        id,
        name,
        enabled,
        author: file?.author ?? null,
        counts: file && relicPackSummary(file),
        problems: worded(problems),
      })),
    'relic.packs.add': async ({ bytes }) => {
      const { file, problems } = (await loadPacks()).add(bytes);
      return { added: file !== null, problems: worded(problems) };
    },
    'relic.packs.enable': async ({ id, enabled }) => {
      (await loadPacks()).enable(id, enabled);
      return {};
    },
    'relic.packs.remove': async ({ id }) => {
      (await loadPacks()).remove(id);
      return {};
    },
  };
}

export const relicEntry: GameEntry = {
  game: relicGame,
  shapes: { view: relicViewSchema, event: relicEventSchema },
  picturesIn: () => [],
  replay: {
    showsSecrets: () => false,
    seatFor: () => 'spectator',
    view: (state: RelicState) => relicGame.view(state, 'spectator'),
    story: (steps: readonly PlayedStep<RelicState, Message>[], last: RelicState) =>
      relicStory(steps, last, relicGame.summary(last)),
  },
};
