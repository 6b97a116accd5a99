import type { ReactNode } from 'react';
import type { PlaytestResult, PlaytestTally } from '../../shared/routes/playtest.ts';
import { useWords } from '../locales/language.tsx';
import { playtestWords } from '../locales/playtest.ts';

const FAIR = { least: 0.4, most: 0.8 };

const percent = (share: number): string => `${share * 100}%`;

function WinBar({ tally }: { tally: PlaytestTally }): ReactNode {
  const { t } = useWords();
  const { heroes, games, heroWins, overlordWins, unfinished } = tally;
  const share = heroWins / games;
  const verdict = share < FAIR.least ? 'hard' : share > FAIR.most ? 'easy' : 'fair';
  const counts = t(playtestWords.tally, { heroWins, overlordWins, unfinished });
  return (
    <li>
      <span>{t(playtestWords.party, { heroes })}</span>
      <span className="playtest-bar" role="img" aria-label={counts} title={counts}>
        <span className="playtest-won" style={{ width: percent(share) }} />
        <span className="playtest-lost" style={{ width: percent(overlordWins / games) }} />
        <span
          className="playtest-fair"
          style={{ left: percent(FAIR.least), right: percent(1 - FAIR.most) }}
        />
      </span>
      <b>{t(playtestWords.share, { share })}</b>
      <span className="playtest-verdict" data-verdict={verdict}>
        {t(playtestWords.verdict, { verdict })}
      </span>
    </li>
  );
}

export function WinChart({ result: { tallies, roundLimit } }: { result: PlaytestResult }): ReactNode {
  const { t } = useWords();
  const count = tallies.reduce((sum, { unfinished }) => sum + unfinished, 0);
  return (
    <section className="stack tight">
      <h3 className="caption">{t(playtestWords.wins)}</h3>
      <ul className="playtest-wins">
        {tallies.map((tally) => tally.games > 0 && <WinBar key={tally.heroes} tally={tally} />)}
      </ul>
      <p className="muted playtest-note">{t(playtestWords.fairBand, FAIR)}</p>
      {count > 0 && <p className="playtest-warning">{t(playtestWords.unfinished, { count, roundLimit })}</p>}
    </section>
  );
}
