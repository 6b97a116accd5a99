import { type MouseEvent, memo, type ReactNode, useMemo } from 'react';
import { CHART, chartX, layOutChart } from '../../shared/core/chart-layout.ts';
import type { Chart, GameStory } from '../../shared/core/game-story.ts';
import { useWords } from '../locales/language.tsx';
import { playWords } from '../locales/play.ts';
import { Portrait } from '../ui/Portrait.tsx';
import { positioned } from '../ui/positioned.ts';

interface Props {
  story: GameStory;
  onSeek(step: number): void;
}

export function StoryChart({
  chart,
  story,
  step,
  onSeek,
}: Props & { chart: Chart; step: number }): ReactNode {
  const { text } = useWords();
  const { lines, grid, labels } = useMemo(() => layOutChart(chart, story), [chart, story]);
  const line = (path: string, index: number): ReactNode => (
    <path
      key={index}
      d={path}
      fill="none"
      stroke={lines[index]?.colour}
      strokeWidth={2}
      strokeDasharray={lines[index]?.dashes.join(' ')}
    />
  );

  function seek({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const x = ((clientX - left) / width) * CHART.width;
    onSeek(Math.round(((x - CHART.left) / (CHART.right - CHART.left)) * story.lastStep));
  }

  return (
    <section className="story-chart">
      <h3 className="caption">{text(chart.title)}</h3>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the slider does the same by keyboard */}
      <svg
        role="img"
        aria-label={text(chart.title)}
        viewBox={`0 0 ${CHART.width} ${CHART.height}`}
        onClick={seek}
      >
        <path d={grid} stroke="var(--line)" />
        {lines.map(({ path }, index) => line(path, index))}
        <path d={`M${chartX(step, story.lastStep)} ${CHART.top}V${CHART.bottom}`} stroke="var(--text)" />
        {positioned(labels).map(([position, { text: label, x, y, anchor }]) => (
          <text key={position} x={x} y={y} textAnchor={anchor}>
            {label}
          </text>
        ))}
      </svg>
      {chart.series.length > 1 && (
        <p className="wrap">
          {positioned(chart.series).map(([position, { name }]) => (
            <small key={position}>
              <svg width={24} height={10} aria-hidden="true">
                {line('M0 5H24', position)}
              </svg>{' '}
              {text(name)}
            </small>
          ))}
        </p>
      )}
    </section>
  );
}

/** The parts of the story that do not follow the slider. A line that tells of a moment leads to it. */
export const StoryLines = memo(function StoryLines({ story, onSeek }: Props): ReactNode {
  const { t, text } = useWords();
  return (
    <>
      {positioned(story.sections).map(([place, { title, lines }]) => (
        <section key={place} className="stack tight">
          <h3 className="caption">{text(title)}</h3>
          {positioned(lines).map(([position, { step, round = 1, text: line }]) =>
            step === undefined ? (
              <p key={position}>{text(line)}</p>
            ) : (
              <button
                key={position}
                type="button"
                className="story-moment"
                data-moment={step}
                onClick={() => onSeek(step)}
              >
                <small>{t(playWords.round, { round })}</small> <span>{text(line)}</span>
              </button>
            ),
          )}
        </section>
      ))}
      {positioned(story.tallies).map(([place, { name, icon, colour, rows }]) => (
        <section key={place} className="story-tally card">
          <h3 className="row">
            <Portrait icon={icon} colour={colour} size={30} /> {text(name)}
          </h3>
          {positioned(rows).map(([position, { label, value }]) => (
            <p key={position}>
              <span className="muted">{text(label)}</span> <b>{value}</b>
            </p>
          ))}
        </section>
      ))}
    </>
  );
});
