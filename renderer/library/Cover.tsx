import type { ReactNode } from 'react';
import { UNKNOWN } from '../../shared/dungeon/authoring/bundle/bundle.ts';
import type { WorkCard } from '../../shared/routes/library.ts';
import { useWords } from '../locales/language.tsx';
import { libraryWords as words } from '../locales/library.ts';
import { scenarioWords } from '../locales/setup.ts';
import { Icon } from '../ui/Icon.tsx';
import { usePicture } from './usePicture.ts';
import { isCampaign } from './work-kind.ts';

const COVER_SIDE = 640;

function moodOf(card: WorkCard): string {
  if (isCampaign(card)) return 'campaign';
  if (card.tutorial) return 'tutorial';
  return card.outdoor ? 'outdoor' : 'dungeon';
}

/** The author's picture, or else the icon in a lit archway. Never the map, which would spoil it. */
export function Cover({ card }: { card: WorkCard }): ReactNode {
  const picture = usePicture(card.cover, COVER_SIDE);
  return (
    <span className="work-cover" data-mood={moodOf(card)}>
      {picture ? <img src={picture} alt="" /> : <Icon name={card.icon ?? 'dungeon-gate'} />}
    </span>
  );
}

export function useFacts(card: WorkCard): string[] {
  const { t } = useWords();
  if (isCampaign(card)) return [t(words.chapters, { count: card.chapters })];
  const { tutorial, outdoor, levels } = card;
  return [
    tutorial
      ? t(scenarioWords.tutorial)
      : t(scenarioWords.levels, { ...levels, span: levels.max - levels.min }),
    ...(outdoor ? [t(scenarioWords.outdoor)] : []),
  ];
}

/** All that may be known before playing. */
export function Description({ card }: { card: WorkCard }): ReactNode {
  const { t, text } = useWords();
  const minutes = isCampaign(card) ? null : card.minutes;
  const length =
    minutes && t(scenarioWords.length, { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  const facts = [...useFacts(card), ...(length ? [length] : [])];
  const { author, version, licence } = card;
  const imprint = [
    ...(author === UNKNOWN ? [] : [t(words.author, { author })]),
    t(words.version, { version }),
    ...(licence === UNKNOWN ? [] : [t(words.licence, { licence })]),
  ];
  return (
    <div className="work-description stack">
      <h2>{text(card.title)}</h2>
      <p className="wrap">
        {facts.map((fact) => (
          <span key={fact} className="chip">
            {fact}
          </span>
        ))}
      </p>
      <p>{text(card.summary)}</p>
      <small>{imprint.join(' · ')}</small>
    </div>
  );
}
