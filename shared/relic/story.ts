import { formatPhrase } from '../core/format.ts';
import type { GameSummary } from '../core/game.ts';
import { type GameStory, type Moment, type PlayedStep, pointsOf, roundsOf } from '../core/game-story.ts';
import type { Message, Params } from '../core/message.ts';
import type { Phrase } from '../core/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/relic/game-story.ts';
import * as fr from '../locales/fr/relic/game-story.ts';
import { byId } from './content/lookup.ts';
import { nameOf } from './rules/players.ts';
import type { Player, RelicState } from './state.ts';

type Played = readonly PlayedStep<RelicState, Message>[];

const { words } = catalogue({ en, fr });
const told = (key: keyof typeof words, params?: Params): Phrase => formatPhrase(words[key], params);

/** Life comes back within the step that takes the last of it, so only the log tells of a defeat. */
const DEFEATS = ['relic.log.vanquished', 'relic.log.routed'];
const MOST_TOLD = 14;

const might = ({ attributes }: Player): number =>
  attributes.strength + attributes.willpower + attributes.cunning;

const relicsOf = (state: RelicState, { assets }: Player): string[] =>
  assets.map(({ card }) => card).filter((id) => byId(state.pack.cards, id).deck === 'relic');

function* changesOf(before: RelicState, state: RelicState, player: Player): Generator<Phrase> {
  const earlier = before.players[player.id];
  if (!earlier?.sheet) return;
  const who = nameOf(before, earlier);
  for (const id of relicsOf(state, player).filter((relic) => !relicsOf(before, earlier).includes(relic))) {
    yield told('gainsRelic', { who, relic: byId(state.pack.cards, id).name });
  }
  if (player.completed.length > earlier.completed.length) yield told('completesMission', { who });
  if (player.eliminated && !earlier.eliminated) yield told('isEliminated', { who });
  else if (player.sheet !== earlier.sheet) yield told('isLost', { who });
}

function turningPoints(steps: Played): Moment[] {
  return steps
    .flatMap(({ state, events }, step) => {
      const before = steps[step - 1]?.state ?? state;
      const texts = [
        ...events.filter(({ key }) => DEFEATS.includes(key)).map(({ params }) => told('isDefeated', params)),
        ...state.players.flatMap((player) => [...changesOf(before, state, player)]),
      ];
      return texts.map((text) => ({ step, round: Math.max(1, before.round), text }));
    })
    .slice(-MOST_TOLD);
}

export function relicStory(
  steps: Played,
  last: RelicState,
  { title, players, round }: GameSummary,
): GameStory {
  const chart = (
    key: keyof typeof words,
    measure: (player: Player) => number,
  ): GameStory['charts'][number] => ({
    title: told(key),
    series: players.map(({ name, colour }, seat) => ({
      name,
      colour,
      points: pointsOf(steps, (state) => {
        const player = state.players[seat];
        return player?.sheet ? measure(player) : undefined;
      }),
    })),
  });
  const winner = players[last.result?.winner ?? -1]?.name;
  const outcome = winner
    ? told('won', { who: winner, round })
    : told(last.result ? 'ended' : 'goesOn', { round });
  const lines = turningPoints(steps);
  return {
    title,
    outcome,
    lastStep: steps.length - 1,
    rounds: roundsOf(steps),
    charts: [chart('mightChart', might), chart('lifeChart', ({ life }) => Math.max(0, life))],
    sections: lines.length > 0 ? [{ title: told('turningPoints'), lines }] : [],
    tallies: last.players.flatMap((player) => {
      const standing = player.role === 'nemesis' ? (['infamy'] as const) : (['level', 'influence'] as const);
      const rows = [
        ...standing.map((key) => ({ label: told(key), value: player[key] })),
        { label: told('relics'), value: relicsOf(last, player).length },
        { label: told('corruption'), value: player.corruption.length },
      ];
      const look = players[player.id];
      return look ? { ...look, rows } : [];
    }),
  };
}
