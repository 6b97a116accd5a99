import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Campaign } from '../../../shared/dungeon/campaign/records.ts';
import { isOver, leadsToCamp } from '../../../shared/dungeon/campaign/road.ts';
import { useShell } from '../../app/shell.ts';
import { reportWords, townWords } from '../../locales/campaign.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { storyWords } from '../../locales/paper.ts';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { useVisit } from '../town/town-context.ts';
import { Expedition } from './Expedition.tsx';

const RECEIPT = /^campaign\.log\.(advance|buys|sells|sellsDie|gives|drops|trains|corrects\.\w+)$/;

const isReceipt = ({ key }: Message): boolean => RECEIPT.test(key);

/** A stay in town or in camp: who came and went, then the receipts, folded away. */
function Halt({ campaign, stop }: { campaign: Campaign; stop: number }): ReactNode {
  const { t } = useWords();
  const lines = campaign.chronicle.filter((entry) => entry.stop === stop).map(({ line }) => line);
  const events = lines.filter((line) => !isReceipt(line));
  const receipts = lines.filter(isReceipt);
  const last = campaign.reports[stop - 1];
  const after = last && (leadsToCamp(campaign, last) ? reportWords.byTheFire : reportWords.backInTown);
  if (lines.length === 0) return null;
  return (
    <div className="halt stack tight">
      <h3 className="caption">{t(after ?? reportWords.beforeFirst)}</h3>
      <p hidden={events.length === 0}>
        {positioned(events).map(([position, line]) => (
          <span key={position}>
            <Said message={line} />{' '}
          </span>
        ))}
      </p>
      {receipts.length > 0 && (
        <details className="receipts">
          <summary>{t(storyWords.receipts, { count: receipts.length })}</summary>
          <ul className="receipt-lines">
            {positioned(receipts).map(([position, line]) => (
              <li key={position}>
                <Said message={line} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

function Tale({ story }: { story: LocalText }): ReactNode {
  const { text } = useWords();
  return (
    <div className="town-tale stack">
      <Paragraphs text={text(story)} />
    </div>
  );
}

/** The party's story so far, opened at its latest page. */
export function CampaignChronicle(): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const { campaign } = useVisit().view;
  const { id, definition, reports } = campaign;
  const [epilogues, setEpilogues] = useState<(LocalText | null)[] | null>(null);
  const book = useRef<HTMLElement>(null);
  useEffect(() => void ask('campaign.epilogues', { id }).then(setEpilogues), [ask, id]);
  // The epilogues lengthen the page.
  useEffect(() => {
    if (epilogues) book.current?.scrollTo({ top: book.current.scrollHeight });
  }, [epilogues]);
  return (
    <section ref={book} className="campaign-chronicle town-panel stack scrolls">
      <h1 className="flourished">{campaign.name ?? text(definition.title)}</h1>
      <Tale story={definition.story.intro} />
      {upTo(reports.length + 1).map((stop) => {
        const report = reports[stop];
        return (
          <div key={stop} className="stack">
            <Halt campaign={campaign} stop={stop} />
            {report && <Expedition report={report} epilogue={epilogues?.[stop]} />}
          </div>
        );
      })}
      {isOver(campaign) && <h3 className="caption">{t(townWords.theEnd)}</h3>}
      {isOver(campaign) && <Tale story={definition.story.ending} />}
    </section>
  );
}
