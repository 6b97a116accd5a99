import { type ReactNode, useEffect, useRef } from 'react';
import type { Campaign, Report } from '../../../shared/dungeon/campaign/records.ts';
import { legAfter } from '../../../shared/dungeon/campaign/road.ts';
import { useShell } from '../../app/shell.ts';
import { reportWords, townWords } from '../../locales/campaign.ts';
import { resultWords } from '../../locales/dialogs.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { useVisit } from '../town/town-context.ts';
import { ShareRows } from './ShareRows.tsx';

function Expedition({ report }: { report: Report }): ReactNode {
  const { t, text } = useWords();
  const { ask, enter } = useShell();
  const { saveId, title, winner, level, rounds, shares } = report;
  const isKept = useVisit().view.sealedGames.includes(saveId);
  const won = winner === 'heroes';
  return (
    <article className="expedition card" data-won={won}>
      <header className="row">
        <Icon name={won ? 'laurels-trophy' : 'crowned-skull'} />
        <div className="grow">
          <h2>{text(title)}</h2>
          <small>
            <b>{t(won ? townWords.won : townWords.lost)}</b> · {t(reportWords.facts, { level, rounds })}
          </small>
        </div>
        {isKept && (
          <Button
            data-review
            icon="treasure-map"
            onClick={() => enter(() => ask('saves.open', { id: saveId }))}
          >
            {t(reportWords.review)}
          </Button>
        )}
      </header>
      <ul className="expedition-heroes">
        {shares.map((share) => (
          <li key={share.heroId} style={tinted(share.colour)} data-fallen={!share.standing}>
            <h4 className="row">
              <Portrait icon={share.icon} colour={share.colour} size={32} /> {text(share.name)}
            </h4>
            <p>
              <span className="muted">{t(resultWords.kills)}</span> <b>{share.kills}</b>
            </p>
            <ShareRows report={report} share={share} />
            {positioned(share.treasures).map(([position, { name, icon }]) => (
              <span key={position} className="chip">
                <Icon name={icon} /> {text(name)}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </article>
  );
}

function Halt({ campaign, stop }: { campaign: Campaign; stop: number }): ReactNode {
  const { t } = useWords();
  const lines = positioned(campaign.chronicle).filter(([, entry]) => entry.stop === stop);
  const last = campaign.reports[stop - 1];
  const after =
    last && (legAfter(campaign, last)?.part === 1 ? reportWords.byTheFire : reportWords.backInTown);
  if (lines.length === 0) return null;
  return (
    <>
      <h3 className="caption">{t(after ?? reportWords.beforeFirst)}</h3>
      <ul className="halt">
        {lines.map(([position, { line }]) => (
          <li key={position}>
            <Said message={line} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** All that the party has done, opened at its latest page. */
export function CampaignChronicle(): ReactNode {
  const { text } = useWords();
  const { campaign } = useVisit().view;
  const book = useRef<HTMLElement>(null);
  useEffect(() => void book.current?.scrollTo({ top: book.current.scrollHeight }), []);
  return (
    <section ref={book} className="campaign-chronicle town-panel stack scrolls">
      <h1 className="flourished">{campaign.name ?? text(campaign.definition.title)}</h1>
      {upTo(campaign.reports.length + 1).map((stop) => {
        const report = campaign.reports[stop];
        return (
          <div key={stop} className="stack">
            <Halt campaign={campaign} stop={stop} />
            {report && <Expedition report={report} />}
          </div>
        );
      })}
    </section>
  );
}
