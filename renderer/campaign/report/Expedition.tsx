import type { ReactNode } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Campaign, Report } from '../../../shared/dungeon/campaign/records.ts';
import { briefOf } from '../../../shared/dungeon/campaign/road.ts';
import { useShell } from '../../app/shell.ts';
import { reportWords, townWords } from '../../locales/campaign.ts';
import { resultWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { pickWords, storyWords } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { useVisit } from '../town/town-context.ts';
import { deedsOfArms } from './deeds-of-arms.ts';
import { ShareRows } from './ShareRows.tsx';

/** What the party was told as it set out. */
function prologueOf(campaign: Campaign, { chapter, part, interlude }: Report): LocalText | undefined {
  const { story, scenarios = [] } = campaign.definition.chapters[chapter] ?? {};
  const scenarioId = scenarios[part];
  if (interlude || !scenarioId) return undefined;
  return (part === 0 && story) || briefOf(campaign, scenarioId).summary;
}

function Pay({ report }: { report: Report }): ReactNode {
  const { t, text } = useWords();
  return (
    <details className="receipts">
      <summary>{t(storyWords.pay)}</summary>
      <ul className="expedition-heroes">
        {report.shares.map((share) => (
          <li key={share.heroId} style={tinted(share.colour)} data-fallen={!share.standing}>
            <h4 className="row">
              <Portrait icon={share.icon} colour={share.colour} size={32} /> {text(share.name)}
            </h4>
            {!report.cardboard && (
              <p>
                <span className="muted">{t(resultWords.kills)}</span> <b>{share.kills}</b>
              </p>
            )}
            <ShareRows report={report} share={share} />
          </li>
        ))}
      </ul>
    </details>
  );
}

/** One scenario of the chronicle, told from its opening to its ending. */
export function Expedition({
  report,
  epilogue,
}: {
  report: Report;
  epilogue: LocalText | null | undefined;
}): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { ask, enter } = useShell();
  const { campaign, sealedGames } = useVisit().view;
  const { saveId, title, winner, level, rounds, chapter, cardboard, interlude } = report;
  const won = winner === 'heroes';
  const tale = [prologueOf(campaign, report), epilogue].flatMap((each) => (each ? text(each) : []));
  return (
    <article className="expedition card stack" data-won={won}>
      <header className="row">
        <Icon name={won ? 'laurels-trophy' : 'crowned-skull'} />
        <div className="grow">
          <h2>{text(title)}</h2>
          <small>
            {interlude ? t(storyWords.interlude) : t(pickWords.chapter, { chapter: chapter + 1 })} ·{' '}
            <b>{t(won ? townWords.won : townWords.lost)}</b> ·{' '}
            {t(cardboard ? storyWords.cardboard : reportWords.facts, { level, rounds })}
          </small>
        </div>
        {sealedGames.includes(saveId) && (
          <Button
            data-review
            icon="treasure-map"
            onClick={() => enter(() => ask('saves.open', { id: saveId }))}
          >
            {t(reportWords.review)}
          </Button>
        )}
      </header>
      {tale.length > 0 && (
        <div className="town-tale stack">
          <Paragraphs text={tale.join('\n')} />
        </div>
      )}
      <p data-deeds>{deedsOfArms(report, words).join(' ')}</p>
      <Pay report={report} />
    </article>
  );
}
