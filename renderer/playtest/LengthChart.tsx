import type { ReactNode } from 'react';
import type { PlaytestResult } from '../../shared/routes/playtest.ts';
import { useWords } from '../locales/language.tsx';
import { playtestWords } from '../locales/playtest.ts';
import { binsOf } from './bins.ts';

const TALLEST_PIXELS = 64;

export function LengthChart({ result: { lengths, tallies } }: { result: PlaytestResult }): ReactNode {
  const { t } = useWords();
  const bins = binsOf(lengths);
  const scale = TALLEST_PIXELS / Math.max(...bins.map(({ won, lost }) => won + lost));
  const medians = tallies.flatMap(({ heroes, medianRounds: rounds }) =>
    rounds === null ? [] : t(playtestWords.median, { heroes, rounds }),
  );
  return (
    <section className="stack tight">
      <h3 className="caption">{t(playtestWords.lengths)}</h3>
      <div className="playtest-lengths">
        {bins.map((bin) => {
          const label = t(playtestWords.bin, { ...bin });
          return (
            <div key={bin.from} role="img" aria-label={label} title={label}>
              <span className="playtest-count">{bin.won + bin.lost || ''}</span>
              <span className="playtest-lost" style={{ height: bin.lost * scale }} />
              <span className="playtest-won" style={{ height: bin.won * scale }} />
              <span className="playtest-tick">{bin.from}</span>
            </div>
          );
        })}
      </div>
      <p className="playtest-legend playtest-note">
        <span className="playtest-won" /> {t(playtestWords.won)}
        <span className="playtest-lost" /> {t(playtestWords.lost)}
      </p>
      <p className="muted playtest-note">{t(playtestWords.medians, { medians: medians.join(', ') })}</p>
    </section>
  );
}
