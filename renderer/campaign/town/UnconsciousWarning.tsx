import type { ReactNode } from 'react';
import { isUnconscious } from '../../../shared/dungeon/campaign/departure.ts';
import { townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useVisit } from './town-context.ts';

export function UnconsciousWarning(): ReactNode {
  const { t, text } = useWords();
  const { campaign, heroes } = useVisit().view;
  const names = heroes
    .filter((hero) => isUnconscious(campaign, hero))
    .map(({ cards }) => text(cards.sheet.name));
  if (names.length === 0) return null;
  return (
    <p className="warning" data-unconscious>
      {t(townWords.unconscious, { names: names.join(', '), count: names.length })}
      <RuleLink rule="V9.10" />
    </p>
  );
}
