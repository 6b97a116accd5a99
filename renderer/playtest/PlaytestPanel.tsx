import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import type { PlaytestProgress, PlaytestResult } from '../../shared/routes/playtest.ts';
import { useWords } from '../locales/language.tsx';
import { playtestWords } from '../locales/playtest.ts';
import { Button } from '../ui/Button.tsx';
import { Segments } from '../ui/Segments.tsx';
import { LengthChart } from './LengthChart.tsx';
import { usePlaytest } from './usePlaytest.ts';
import { WinChart } from './WinChart.tsx';

const GAME_COUNTS = [10, 30, 100];
const STRENGTHS = ['easy', 'normal', 'hard'] as const;
const NO_FALLS: PlaytestResult['falls'] = [];

interface Props {
  scenario: Scenario;
  /** Where heroes fell, for the board to show. Empty while there is no result for this very scenario. */
  onFalls(falls: PlaytestResult['falls']): void;
}

function Progress({ progress, onCancel }: { progress: PlaytestProgress; onCancel(): void }): ReactNode {
  const { t } = useWords();
  const { played, total } = progress;
  const label = t(playtestWords.progress, { played, total });
  return (
    <div className="playtest-progress">
      <progress value={played} max={total} aria-label={label} />
      <span>{label}</span>
      <Button className="button-small" onClick={onCancel}>
        {t(playtestWords.cancel)}
      </Button>
    </div>
  );
}

function Findings({ result }: { result: PlaytestResult }): ReactNode {
  const { t } = useWords();
  const count = result.falls.reduce((sum, fall) => sum + fall.count, 0);
  return (
    <>
      <WinChart result={result} />
      {result.lengths.length > 0 && <LengthChart result={result} />}
      <section className="stack tight">
        <h3 className="caption">{t(playtestWords.falls)}</h3>
        <p className="muted">{t(playtestWords.fallCount, { count })}</p>
      </section>
    </>
  );
}

export function PlaytestPanel({ scenario, onFalls }: Props): ReactNode {
  const { t } = useWords();
  const { run, start, cancel } = usePlaytest();
  const [games, setGames] = useState(30);
  const [overlord, setOverlord] = useState<(typeof STRENGTHS)[number]>('normal');
  const [wantedLevel, setLevel] = useState(1);
  const { min, max } = scenario.levels;
  const levels = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const level = levels.includes(wantedLevel) ? wantedLevel : min;

  const progress = run?.progress;
  const isOutdated = run !== null && run.request.scenario !== scenario;
  const falls = (!isOutdated && progress?.result?.falls) || NO_FALLS;
  const showFalls = useEffectEvent(onFalls);
  useEffect(() => {
    showFalls(falls);
  }, [falls]);

  return (
    <div className="playtest stack">
      {!run && <p className="muted">{t(playtestWords.intro)}</p>}
      <fieldset className="playtest-form" disabled={progress?.status === 'running'}>
        <span>{t(playtestWords.games)}</span>
        <Segments
          label={t(playtestWords.games)}
          values={GAME_COUNTS}
          value={games}
          show={String}
          onChange={setGames}
        />
        <span>{t(playtestWords.overlord)}</span>
        <Segments
          label={t(playtestWords.overlord)}
          values={STRENGTHS}
          value={overlord}
          show={(strength) => t(playtestWords.strength, { strength })}
          onChange={(strength) => setOverlord(strength)}
        />
        {levels.length > 1 && (
          <>
            <span>{t(playtestWords.level)}</span>
            <Segments
              label={t(playtestWords.level)}
              values={levels}
              value={level}
              show={String}
              onChange={setLevel}
            />
          </>
        )}
      </fieldset>
      {progress?.status === 'running' ? (
        <Progress progress={progress} onCancel={cancel} />
      ) : (
        <Button
          tone="primary"
          icon="rolling-dices"
          onClick={() => start({ scenario, games, level, overlord })}
        >
          {t(run ? playtestWords.again : playtestWords.start)}
        </Button>
      )}
      {run && run.progress.status !== 'running' && (
        <p role="status" className={run.progress.status === 'failed' ? 'refused' : 'muted'}>
          {t(playtestWords[run.progress.status], {
            played: run.progress.played,
            total: run.progress.total,
            level: run.request.level,
          })}
          {isOutdated && <b className="playtest-warning"> {t(playtestWords.outdated)}</b>}
        </p>
      )}
      {progress?.result && progress.played > 0 && <Findings result={progress.result} />}
    </div>
  );
}
