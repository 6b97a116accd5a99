import type { ReactNode } from 'react';
import { isEpic } from '../../shared/dungeon/campaign/definition.ts';
import type { Campaign } from '../../shared/dungeon/campaign/records.ts';
import { briefOf, nextLeg } from '../../shared/dungeon/campaign/road.ts';
import { townWords } from '../locales/campaign.ts';
import { useWords } from '../locales/language.tsx';
import { Icon } from '../ui/Icon.tsx';
import { positioned } from '../ui/positioned.ts';

type Standing = 'won' | 'lost' | 'ahead' | 'later';

const MARKS: Partial<Record<Standing, string>> = { won: 'laurels-trophy', lost: 'crowned-skull' };

function standingOf(campaign: Campaign, chapter: number): Standing {
  if (nextLeg(campaign)?.chapter === chapter) return 'ahead';
  const last = campaign.reports.findLast((report) => report.chapter === chapter);
  if (!last) return 'later';
  return last.winner === 'heroes' ? 'won' : 'lost';
}

/** The chapters as milestones, with their titles if there is room. */
export function Road({ campaign, titled = false }: { campaign: Campaign; titled?: boolean }): ReactNode {
  const { t, text } = useWords();
  return (
    <ol className="road" data-titled={titled}>
      {positioned(campaign.definition.chapters).map(([index, chapter]) => {
        const brief = briefOf(campaign, chapter.scenarios[0] ?? '');
        const standing = standingOf(campaign, index);
        const title = text(chapter.title ?? brief.title);
        const status = [t(townWords[standing]), ...(isEpic(chapter) ? [t(townWords.epic)] : [])].join(' · ');
        return (
          <li key={index} data-standing={standing} title={`${title} · ${status}`}>
            <span className="milestone">
              <Icon name={MARKS[standing] ?? brief.icon ?? 'dungeon-gate'} />
            </span>
            <span className={titled ? 'milestone-words' : 'visually-hidden'}>
              <b>{title}</b> <small>{status}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
