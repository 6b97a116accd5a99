import { z } from 'zod';
import { type GameSummary, gameSummarySchema } from '../../../shared/core/game.ts';
import { picturesOf } from '../../../shared/dungeon/authoring/bundle/bundle.ts';
import type { CampaignDefinition } from '../../../shared/dungeon/campaign/definition.ts';
import { dungeonGame } from '../../../shared/dungeon/game.ts';
import { packSchema } from '../../../shared/dungeon/model/content/schema.ts';
import { dungeonEventSchema } from '../../../shared/dungeon/model/events.ts';
import { type Scenario, scenarioSchema } from '../../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../../shared/dungeon/model/state.ts';
import { dungeonViewSchema } from '../../../shared/dungeon/view/schema.ts';
import { BadFile, reject } from '../../../shared/files/bad-file.ts';
import { relicEventSchema, relicViewSchema } from '../../../shared/relic/view/schema.ts';
import type { HostedGame } from '../../session/hosted-game.ts';
import { CONVERSION, converted } from '../../store/conversion.ts';
import { sqliteCodeOf } from '../../store/failures.ts';
import type { Store } from '../../store/store.ts';
import { type Transcript, writeTranscript } from '../../store/transcripts.ts';
import { OTHER_GAMES } from '../relic/index.ts';
import { archiveCause } from './causes.ts';
import { canBeWorded } from './wording.ts';

/** Far beyond what the longest real game takes, so that a hostile history cannot hang the app. */
const REPLAY_LIMIT_MS = 60_000;

const GAMES: readonly HostedGame<never>[] = [dungeonGame, ...OTHER_GAMES];

/** What each game's screen will insist on. */
const SHAPES: Record<string, { state?: z.ZodType; view: z.ZodType; event: z.ZodType }> = {
  dungeon: {
    state: z.object({ setup: z.object({ scenario: scenarioSchema, pack: packSchema }) }),
    view: dungeonViewSchema,
    event: dungeonEventSchema,
  },
  relic: { view: relicViewSchema, event: relicEventSchema },
};

export function gameOf({ game: id, stateVersion }: Transcript): HostedGame<never> {
  const game = GAMES.find((known) => known.id === id);
  if (!game || stateVersion > game.stateVersion) reject(archiveCause('newerGame'));
  return game;
}

export function picturesIn({ game, firstState }: Transcript): string[] {
  if (game !== dungeonGame.id) return [];
  const { scenario, pack } = (firstState as DungeonState).setup;
  return [...picturesOf(scenario), ...pack.monsters.flatMap(({ picture }) => picture ?? [])];
}

export function picturesOfStory({ cover }: CampaignDefinition, scenarios: readonly Scenario[]): string[] {
  return [...(cover ? [cover] : []), ...scenarios.flatMap(picturesOf)];
}

/** Writes a stranger's game, provided that every step applies and that where it stands can be shown. */
export function storeGame(store: Store, transcript: Transcript): GameSummary {
  const game = gameOf(transcript);
  const shapes = SHAPES[game.id];
  const deadline = Date.now() + REPLAY_LIMIT_MS;
  function beforeStep(): void {
    if (Date.now() > deadline) throw new RangeError('The history takes too long to replay.');
  }
  try {
    const isOlder = transcript.stateVersion < game.stateVersion;
    const current = isOlder ? converted(transcript, game, beforeStep) : transcript;
    if (!current) reject(archiveCause('olderGame'));
    // The first state of a game that has been converted is in an older shape, but must still name its pictures.
    if (!current.steps.some(({ side }) => side === CONVERSION)) shapes?.state?.parse(current.firstState);
    picturesIn(current);
    const events = transcript.steps.flatMap((step) => step.events);
    shapes?.event.array().parse(events);
    const lines = [...events, ...transcript.notes.map(({ message }) => message)];
    if (!lines.every(canBeWorded)) throw new TypeError('A line of the log cannot be worded.');
    return writeTranscript(store, current, {
      beforeStep,
      summaryOf(state) {
        shapes?.state?.parse(state);
        const view = game.view(state, game.sharedSeat);
        shapes?.view.parse(view);
        game.botSeat(state);
        return gameSummarySchema.parse(game.summary(state));
      },
    });
  } catch (error) {
    if (error instanceof BadFile || sqliteCodeOf(error)) throw error;
    return reject(archiveCause('unplayable'));
  }
}
