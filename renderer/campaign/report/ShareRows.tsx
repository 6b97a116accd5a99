import type { ReactNode } from 'react';
import type { Report, Share } from '../../../shared/dungeon/campaign/records.ts';
import { reportWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { RuleLink } from '../RuleLink.tsx';

const signed = (coins: number): string => (coins > 0 ? `+${coins}` : String(coins));

/** What a scenario brings one hero, each figure linked to its rule. */
export function ShareRows({ report, share }: { report: Report; share: Share }): ReactNode {
  const { t } = useWords();
  const { loot, reward, standing, levelBefore, level, resurrection } = share;
  const isGlory = standing && report.winner === 'heroes' && reward === 0;
  return (
    <div className="share" data-share={share.sheet}>
      <p>
        <RuleLink rule="V9.4">{t(reportWords.loot)}</RuleLink> <b>{signed(loot)}</b>
      </p>
      <p>
        <RuleLink rule={standing ? 'V9.2' : 'V9.3'}>{t(reportWords.reward)}</RuleLink>{' '}
        <b data-reward={reward}>{isGlory ? t(reportWords.glory) : signed(reward)}</b>
      </p>
      <p>
        <RuleLink rule="V9.5">{t(reportWords.level)}</RuleLink>{' '}
        <b>{level === levelBefore ? level : `${levelBefore} → ${level}`}</b>
      </p>
      {resurrection > 0 && (
        <p>
          <RuleLink rule="V9.8">{t(reportWords.resurrection)}</RuleLink>{' '}
          <b className="refused">{resurrection}</b>
        </p>
      )}
    </div>
  );
}
