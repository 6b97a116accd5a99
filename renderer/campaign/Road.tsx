import type { ReactNode } from 'react';
import type { Campaign } from '../../shared/dungeon/campaign/records.ts';
import { briefOf, chapterReports, type Leg, legsOf, nextLeg } from '../../shared/dungeon/campaign/road.ts';
import { townWords } from '../locales/campaign.ts';
import { useWords } from '../locales/language.tsx';
import { Icon } from '../ui/Icon.tsx';

type Standing = 'won' | 'lost' | 'ahead' | 'later' | 'missed' | 'before';

const MARKS: Partial<Record<Standing, string>> = {
  won: 'laurels-trophy',
  lost: 'crowned-skull',
  before: 'scroll-quill',
};

function standingOf(campaign: Campaign, leg: Leg): Standing {
  const isAt = ({ chapter, part }: Pick<Leg, 'chapter' | 'part'>): boolean =>
    chapter === leg.chapter && part === leg.part;
  const report = chapterReports(campaign).find(isAt);
  if (report) return report.winner === 'heroes' ? 'won' : 'lost';
  if (leg.chapter < (campaign.firstChapter ?? 0)) return 'before';
  const next = nextLeg(campaign);
  if (!next || next.chapter > leg.chapter) return 'missed';
  return isAt(next) ? 'ahead' : 'later';
}

/** The scenarios as milestones, with their titles if there is room. */
export function Road({ campaign, titled = false }: { campaign: Campaign; titled?: boolean }): ReactNode {
  const { t, text } = useWords();
  return (
    <ol className="road" data-titled={titled}>
      {legsOf(campaign).map((leg) => {
        const { title, icon } = briefOf(campaign, leg.scenarioId);
        const standing = standingOf(campaign, leg);
        const status = [t(townWords[standing]), ...(leg.epic ? [t(townWords.epic)] : [])].join(' · ');
        return (
          <li
            key={`${leg.chapter}:${leg.part}`}
            data-standing={standing}
            title={`${text(title)} · ${status}`}
          >
            <span className="milestone">
              <Icon name={MARKS[standing] ?? icon ?? 'dungeon-gate'} />
            </span>
            <span className={titled ? 'milestone-words' : 'visually-hidden'}>
              <b>{text(title)}</b> <small>{status}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
