import { z } from 'zod';
import { localTextSchema } from './text.ts';

/** One step of a saved game: the state that it left, and what the whole table was told of it. */
export interface PlayedStep<State, Event> {
  state: State;
  events: readonly Event[];
}

const text = localTextSchema;
const step = z.int().min(0);

const seriesSchema = z.strictObject({
  name: text,
  colour: z.string(),
  /** Each value holds from its step until the next one's. */
  points: z.array(z.tuple([step, z.number()])),
});
export type Series = z.infer<typeof seriesSchema>;

const chartSchema = z.strictObject({ title: text, series: z.array(seriesSchema) });
export type Chart = z.infer<typeof chartSchema>;

const momentSchema = z.strictObject({ step, round: z.int(), text });
export type Moment = z.infer<typeof momentSchema>;

/** How a game went, whichever game it is. It holds only what every player knows. */
export const gameStorySchema = z.strictObject({
  title: text,
  /** How it ended, or where it stands. */
  outcome: text,
  lastStep: step,
  /** The step at which each round began. */
  rounds: z.array(z.strictObject({ round: z.int(), step })),
  charts: z.array(chartSchema),
  sections: z.array(
    z.strictObject({ title: text, lines: z.array(momentSchema.partial({ step: true, round: true })) }),
  ),
  tallies: z.array(
    z.strictObject({
      name: text,
      icon: z.string(),
      colour: z.string(),
      rows: z.array(z.strictObject({ label: text, value: z.number() })),
    }),
  ),
});
export type GameStory = z.infer<typeof gameStorySchema>;

/** A drawing of the board and of what moved on it, simple enough for a page or a picture. A unit is one space. */
export interface Sketch {
  box: { x: number; y: number; width: number; height: number };
  /** SVG paths, from the bottom up. One with a `from` is faint before that step. */
  shapes: { path: string; fill?: string; stroke?: string; width?: number; opacity?: number; from?: number }[];
  tokens: { name: z.infer<typeof text>; icon: string; colour: string; size: number }[];
  /** Each place is a token's index, the x and y of its middle, and the share of its life that is left. */
  frames: { step: number; round: number; places: [number, number, number, number][] }[];
}

/** The steps at which a value changes. Where it is undefined, it keeps the last. */
export function pointsOf<State>(
  steps: readonly { state: State }[],
  valueIn: (state: State) => number | undefined,
): Series['points'] {
  const points: Series['points'] = [];
  for (const [index, { state }] of steps.entries()) {
    const value = valueIn(state);
    if (value !== undefined && value !== points.at(-1)?.[1]) points.push([index, value]);
  }
  return points;
}

export function roundsOf(steps: readonly { state: { round: number } }[]): GameStory['rounds'] {
  return pointsOf(steps, ({ round }) => Math.max(1, round)).map(([first, round]) => ({ round, step: first }));
}

export const roundAt = ({ rounds }: Pick<GameStory, 'rounds'>, at: number): number =>
  rounds.findLast((round) => round.step <= at)?.round ?? 1;
