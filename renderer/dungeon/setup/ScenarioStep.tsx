import type { ReactNode } from 'react';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { playerWords, scenarioWords } from '../../locales/setup.ts';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { choiceOf, type Draft, suits } from './draft.ts';
import { OptionsForm } from './OptionsForm.tsx';
import { OverlordPlayer } from './PlayersForm.tsx';
import { AddScenarioTile, ScenarioPoster, ScenarioTile } from './ScenarioCards.tsx';

const LEVELS = [1, 2, 3, 4, 5, 6];

interface Props {
  scenarios: ScenarioCard[];
  chosen: ScenarioCard | undefined;
  draft: Draft;
  onChange(change: Partial<Draft>): void;
  /** The button that opens the player's own packs. */
  packs: ReactNode;
  onNext(): void;
}

export function ScenarioStep({ scenarios, chosen, draft, packs, onChange, onNext }: Props): ReactNode {
  const { t } = useWords();
  const { go } = useShell();
  const isRecommended = (level: number): boolean => chosen !== undefined && suits(chosen, level);
  const choose = (card: ScenarioCard): void => onChange(choiceOf(card, draft));

  const footer = (
    <>
      <div className="grow">{packs}</div>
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
      <div className="stack grow">
        {chosen && <ScenarioPoster card={chosen} />}
        <div className="scenarios scrolls">
          {scenarios.map((card) => (
            <ScenarioTile key={card.id} card={card} chosen={card === chosen} onChoose={() => choose(card)} />
          ))}
          <AddScenarioTile />
        </div>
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
        <h3 className="caption">{t(playerWords.overlord)}</h3>
        <OverlordPlayer bots={draft.bots} onChange={(bots) => onChange({ bots })} />
        <OptionsForm options={draft.options} onChange={(options) => onChange({ options })} />
      </aside>
    </Page>
  );
}
