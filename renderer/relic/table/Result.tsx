import type { ReactNode } from 'react';
import type { Result as GameResult } from '../../../shared/relic/view/schema.ts';
import { keepPlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { appWords } from '../../locales/app.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { relicSheetWords, relicTableWords as words } from '../../locales/relic.ts';
import { ReplayButton } from '../../replay/ReplayButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { Attributes } from '../cards/SheetFace.tsx';
import { Stat } from '../cards/Stat.tsx';
import { DRAFT_PLACE, draftLike } from '../setup/draft.ts';
import { PlayerPortrait } from './Players.tsx';
import { useRelic } from './relic-context.ts';

interface Props {
  result: GameResult;
  saveId: string;
  onPutAside(): void;
}

export function Result({ result, saveId, onPutAside }: Props): ReactNode {
  const { t, text } = useWords();
  const { screen, go } = useShell();
  const { view } = useRelic();
  const { players, round } = view;
  const winner = players[result.winner ?? -1];
  function playAgain(): void {
    keepPlace(DRAFT_PLACE, draftLike(view));
    go('relic');
  }
  return (
    <section className="relic-result relic-stars" style={tinted(winner?.colour ?? null)}>
      {winner && <PlayerPortrait player={winner} size={128} />}
      <h2>{t(words.verdict, { side: result.side })}</h2>
      <p>
        <Said message={result.reason} /> <span className="muted">{t(words.rounds, { n: round })}.</span>
      </p>
      <ul>
        {players.map((player) => (
          <li key={player.id} className="relic-panel" aria-current={player === winner}>
            <PlayerPortrait player={player} size={32} />
            <strong className="grow">{text(player.name)}</strong>
            {player.role === 'nemesis' && (
              <Stat name="infamy" label={t(relicSheetWords.infamy)}>
                {player.infamy}
              </Stat>
            )}
            <Attributes of={player} />
            <small>{t(relicSheetWords.shortLevel, { n: player.level })}</small>
          </li>
        ))}
      </ul>
      <div className="row">
        <Button onClick={onPutAside}>{t(words.seeBoard)}</Button>
        <ReplayButton saveId={saveId} />
        {screen === 'host' && (
          <>
            <Button onClick={() => go('home')}>{t(appWords.home)}</Button>
            <Button tone="primary" onClick={playAgain}>
              {t(words.playAgain)}
            </Button>
          </>
        )}
      </div>
    </section>
  );
}
