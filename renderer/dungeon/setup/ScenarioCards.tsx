import type { ReactNode } from 'react';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { Cover, Description, useFacts } from '../../library/Cover.tsx';
import { OpenFileButton } from '../../library/OpenFileButton.tsx';
import { useWords } from '../../locales/language.tsx';
import { scenarioWords } from '../../locales/setup.ts';

interface TileProps {
  card: ScenarioCard;
  chosen: boolean;
  onChoose(): void;
}

export function ScenarioTile({ card, chosen, onChoose }: TileProps): ReactNode {
  const { t, text } = useWords();
  const facts = [...useFacts(card), ...(card.shipped ? [] : [t(scenarioWords.added)])];
  return (
    <button
      type="button"
      className="work card"
      data-scenario={card.id}
      data-shipped={card.shipped}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <Cover card={card} />
      <span className="stack tight grow">
        <strong>{text(card.title)}</strong>
        <small>{facts.join(' · ')}</small>
      </span>
    </button>
  );
}

export function AddScenarioTile(): ReactNode {
  const { t } = useWords();
  return (
    <OpenFileButton tone="quiet" className="scenario-file">
      <span className="stack tight grow">
        <b>{t(scenarioWords.addFile)}</b>
        <small>{t(scenarioWords.addFileDetail)}</small>
      </span>
    </OpenFileButton>
  );
}

export function ScenarioPoster({ card }: { card: ScenarioCard }): ReactNode {
  return (
    <section className="scenario-poster card">
      <Cover card={card} />
      <div className="scenario-text stack grow scrolls">
        <Description card={card} />
      </div>
    </section>
  );
}
