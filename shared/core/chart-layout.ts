import type { Chart, GameStory } from './game-story.ts';

/** A chart's size, in its own units. The app, the keepsake and its picture each draw the same layout. */
export const CHART = { width: 360, height: 130, left: 26, right: 354, top: 8, bottom: 110 };

/** Lines differ by their dashes too, for those who cannot tell the colours apart. */
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];
const MOST_ROUND_TICKS = 8;

export interface ChartLayout {
  lines: { path: string; colour: string; dashes: number[] }[];
  grid: string;
  labels: { text: string; x: number; y: number; anchor: 'middle' | 'end' }[];
}

export const chartX = (step: number, lastStep: number): number =>
  Math.round((CHART.left + ((CHART.right - CHART.left) * step) / Math.max(1, lastStep)) * 10) / 10;

export function layOutChart({ series }: Chart, { rounds, lastStep }: GameStory): ChartLayout {
  const highest = series
    .flatMap(({ points }) => points)
    .reduce((most, [, value]) => Math.max(most, value), 2);
  const top = highest + (highest % 2);
  const y = (value: number): number => Math.round(CHART.bottom - ((CHART.bottom - CHART.top) * value) / top);
  const x = (step: number): number => chartX(step, lastStep);
  const levels = [0, top / 2, top];
  const every = Math.ceil(rounds.length / MOST_ROUND_TICKS);
  const ticks = rounds.filter((_, index) => index % every === 0);
  return {
    lines: series.map(({ colour, points }, index) => {
      const moves = points.map(([step, value], place) =>
        place === 0 ? `M${x(step)} ${y(value)}` : `H${x(step)}V${y(value)}`,
      );
      return {
        colour,
        dashes: DASHES[index % DASHES.length] ?? [],
        path: points.length > 0 ? `${moves.join('')}H${CHART.right}` : '',
      };
    }),
    grid: [
      ...levels.map((level) => `M${CHART.left} ${y(level)}H${CHART.right}`),
      ...ticks.map(({ step }) => `M${x(step)} ${CHART.bottom}v4`),
    ].join(''),
    labels: [
      ...levels.map((level) => ({
        text: String(level),
        x: CHART.left - 5,
        y: y(level) + 4,
        anchor: 'end' as const,
      })),
      ...ticks.map(({ round, step }) => ({
        text: String(round),
        x: x(step),
        y: CHART.height - 4,
        anchor: 'middle' as const,
      })),
    ],
  };
}
