import type { ReactNode } from 'react';
import type { DungeonView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { useShell } from '../../app/shell.ts';
import { ShareRows } from '../../campaign/report/ShareRows.tsx';
import { type Payout, usePayout } from '../../campaign/report/usePayout.ts';
import { appWords } from '../../locales/app.ts';
import { reportWords } from '../../locales/campaign.ts';
import { statWords } from '../../locales/cards.ts';
import { resultWords, winnerWords } from '../../locales/dialogs.ts';
import { homeWords } from '../../locales/home.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { ReplayButton } from '../../replay/ReplayButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { figureIn, usePlay } from './play-context.ts';

const EMBLEMS = { heroes: 'laurels-trophy', overlord: 'crowned-skull' };

function HeroRecord({
  sheet,
  report,
}: {
  sheet: SheetView;
  report: Payout['report'] | undefined;
}): ReactNode {
  const { t, text } = useWords();
  const hero = figureIn(usePlay().view, sheet.figureId);
  if (!hero) return null;
  const share = report?.shares.find((each) => each.sheet === sheet.figureId);
  const rows = [
    [resultWords.kills, sheet.record.kills],
    [resultWords.woundsDealt, sheet.record.woundsDealt],
    [resultWords.woundsTaken, sheet.record.woundsTaken],
    ...(share ? [] : [[statWords.coins, sheet.coins] as const]),
  ] as const;
  return (
    <li className="card" style={tinted(hero.colour)} data-fallen={hero.life === 0}>
      <h2 className="row">
        <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={44} /> {text(hero.name)}
      </h2>
      {rows.map(([label, value]) => (
        <p key={label.en}>
          <span className="muted">{t(label)}</span> <b>{value}</b>
        </p>
      ))}
      {report && share && <ShareRows report={report} share={share} />}
    </li>
  );
}

/** The main way on from a result, in the host's own window. */
function Onward({ payout, onGoOn }: { payout: Payout | null; onGoOn(): void }): ReactNode {
  const { t } = useWords();
  const { go, page } = useShell();
  const look = { tone: 'primary', className: 'button-large' } as const;
  if (payout) {
    return (
      <Button data-confirm-result {...look} icon={payout.sealed ? 'village' : 'wax-seal'} onClick={onGoOn}>
        {t(payout.sealed ? reportWords.toCampaign : reportWords.confirm)}
      </Button>
    );
  }
  return page === 'editor' ? (
    <Button data-to-editor {...look} icon="quill-ink" onClick={() => go('editor')}>
      {t(reportWords.toEditor)}
    </Button>
  ) : (
    <Button {...look} icon="crossed-swords" onClick={() => go('new-game')}>
      {t(homeWords.newGame)}
    </Button>
  );
}

interface Props {
  result: NonNullable<DungeonView['result']>;
  saveId: string;
  revision: number;
  onPutAside(): void;
}

export function Result({ result, saveId, revision, onPutAside }: Props): ReactNode {
  const { t, text } = useWords();
  const { go, screen } = useShell();
  const { title, round, sheets } = usePlay().view;
  const { payout, goOn } = usePayout(saveId, revision);
  return (
    <section className="result" data-side={result.winner} data-pays={Boolean(payout)}>
      <Icon name={EMBLEMS[result.winner]} className="emblem" />
      <h1 className="flourished">{t(winnerWords[result.winner])}</h1>
      <p className="muted">
        {t(resultWords.length, { title, round })} · <Said message={result.reason} />
      </p>
      <div className="result-story stack scrolls">
        <Paragraphs text={text(result.story)} />
      </div>
      <ul className="records">
        {sheets.map((sheet) => (
          <HeroRecord key={sheet.figureId} sheet={sheet} report={payout?.report} />
        ))}
      </ul>
      <div className="row">
        <Button data-show-board className="button-large" icon="treasure-map" onClick={onPutAside}>
          {t(resultWords.board)}
        </Button>
        <ReplayButton saveId={saveId} className="button-large" />
        {screen === 'host' && (
          <Button data-home className="button-large" icon="dungeon-gate" onClick={() => go('home')}>
            {t(appWords.home)}
          </Button>
        )}
        {payout !== undefined && <Onward payout={payout} onGoOn={goOn} />}
      </div>
      {payout && <small>{t(payout.sealed ? reportWords.sealed : reportWords.confirmDetail)}</small>}
    </section>
  );
}
