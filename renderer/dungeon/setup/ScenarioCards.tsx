import type { ReactNode } from 'react';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useWords } from '../../locales/language.tsx';
import { scenarioWords } from '../../locales/setup.ts';
import { Icon } from '../../ui/Icon.tsx';

const iconOf = (card: ScenarioCard): string => card.icon ?? 'dungeon-gate';

/** What is worth knowing at a glance. */
function useFacts({ tutorial, outdoor, shipped, levels: { min, max } }: ScenarioCard): string[] {
  const { t } = useWords();
  return [
    tutorial ? t(scenarioWords.tutorial) : t(scenarioWords.levels, { min, max, span: max - min }),
    ...(outdoor ? [t(scenarioWords.outdoor)] : []),
    ...(shipped ? [] : [t(scenarioWords.added)]),
  ];
}

interface TileProps {
  card: ScenarioCard;
  chosen: boolean;
  onChoose(): void;
}

export function ScenarioTile({ card, chosen, onChoose }: TileProps): ReactNode {
  const { text } = useWords();
  const facts = useFacts(card);
  return (
    <button
      type="button"
      className="scenario card"
      data-scenario={card.id}
      data-tutorial={card.tutorial}
      data-outdoor={card.outdoor}
      data-shipped={card.shipped}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <Icon name={iconOf(card)} />
      <span className="stack tight grow">
        <strong>{text(card.title)}</strong>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}

export function ScenarioPoster({ card }: { card: ScenarioCard }): ReactNode {
  const { t, text } = useWords();
  const facts = useFacts(card);
  return (
    <section className="scenario-poster card" data-tutorial={card.tutorial} data-outdoor={card.outdoor}>
      <div className="scenario-cover">
        <Icon name={iconOf(card)} />
      </div>
      <div className="scenario-text stack grow scrolls">
        <h2>{text(card.title)}</h2>
        <p>{text(card.summary)}</p>
        <p className="wrap">
          {facts.map((fact) => (
            <span key={fact} className="chip">
              {fact}
            </span>
          ))}
          {card.minutes !== null && (
            <span className="chip">
              <Icon name="hourglass" /> {t(scenarioWords.minutes, { minutes: card.minutes })}
            </span>
          )}
          <small>{t(scenarioWords.author, { author: card.author })}</small>
        </p>
      </div>
    </section>
  );
}
