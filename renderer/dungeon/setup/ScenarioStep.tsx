import type { ReactNode } from 'react';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { scenarioWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segments } from '../../ui/Segments.tsx';
import type { Draft } from './draft.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { ScenarioFile } from './ScenarioFile.tsx';

const LEVELS = [1, 2, 3, 4, 5, 6];

const suits = ({ levels }: ScenarioCard, level: number): boolean =>
  level >= levels.min && level <= levels.max;

function Scenario({
  card,
  chosen,
  onChoose,
}: {
  card: ScenarioCard;
  chosen: boolean;
  onChoose(): void;
}): ReactNode {
  const { t, text } = useWords();
  const { min, max } = card.levels;
  return (
    <button
      type="button"
      className="scenario card"
      data-scenario={card.id}
      data-tutorial={card.tutorial}
      data-shipped={card.shipped}
      aria-pressed={chosen}
      onClick={onChoose}
    >
      <span className="scenario-cover">
        <Icon name={card.icon ?? 'dungeon-gate'} />
      </span>
      <span className="scenario-text stack">
        <strong>{text(card.title)}</strong>
        <span>{text(card.summary)}</span>
        <span className="wrap">
          {card.tutorial && <span className="chip">{t(scenarioWords.tutorial)}</span>}
          {!card.shipped && <span className="chip">{t(scenarioWords.added)}</span>}
          <span className="chip">
            <Icon name="horned-skull" /> {t(scenarioWords.levels, { min, max, span: max - min })}
          </span>
          {card.minutes !== null && (
            <span className="chip">
              <Icon name="hourglass" /> {t(scenarioWords.minutes, { minutes: card.minutes })}
            </span>
          )}
          <small>{t(scenarioWords.author, { author: card.author })}</small>
        </span>
      </span>
    </button>
  );
}

interface Props {
  scenarios: ScenarioCard[];
  chosen: ScenarioCard | undefined;
  draft: Draft;
  onChange(change: Partial<Draft>): void;
  onAdded(): Promise<void>;
  onNext(): void;
}

export function ScenarioStep({ scenarios, chosen, draft, onChange, onAdded, onNext }: Props): ReactNode {
  const { t, text } = useWords();
  const { go } = useShell();
  const isRecommended = (level: number): boolean => chosen !== undefined && suits(chosen, level);
  const choose = (card: ScenarioCard): void =>
    onChange({ scenarioId: card.id, level: suits(card, draft.level) ? draft.level : card.levels.min });

  const footer = (
    <>
      <h2 className="chosen-title grow">{chosen && text(chosen.title)}</h2>
      <Button
        data-next
        tone="primary"
        className="button-large"
        icon="three-friends"
        disabled={!chosen}
        onClick={onNext}
      >
        {t(scenarioWords.next)}
      </Button>
    </>
  );
  return (
    <Page
      screen="new-game"
      heading={t(scenarioWords.heading)}
      subheading={t(scenarioWords.step, { step: 1 })}
      back={t(appWords.home)}
      onBack={() => go('home')}
      footer={footer}
    >
      <div className="scenarios stack grow scrolls">
        {scenarios.map((card) => (
          <Scenario key={card.id} card={card} chosen={card === chosen} onChoose={() => choose(card)} />
        ))}
        <ScenarioFile onAdded={(card) => onAdded().then(() => choose(card))} />
      </div>
      <aside className="table-settings card stack scrolls">
        <h3 className="caption">{t(scenarioWords.level)}</h3>
        <Segments
          className="levels"
          label={t(scenarioWords.level)}
          values={LEVELS}
          value={draft.level}
          show={(level) => (
            <span data-level={level} data-recommended={isRecommended(level)}>
              {level}
            </span>
          )}
          onChange={(level) => onChange({ level })}
        />
        <p className={isRecommended(draft.level) ? 'level-advice' : 'refused'}>
          {t(isRecommended(draft.level) ? scenarioWords.recommended : scenarioWords.notRecommended)}
        </p>
        <h3 className="caption">{t(appWords.tableOptions)}</h3>
        <OptionsForm options={draft.options} onChange={(options) => onChange({ options })} />
      </aside>
    </Page>
  );
}
