import { type ReactNode, useState } from 'react';
import { partyLevel } from '../../../shared/dungeon/campaign/company.ts';
import { chapterReports } from '../../../shared/dungeon/campaign/road.ts';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords, pickWords as words } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { matchesQuery } from '../../ui/plain-search.ts';
import { SearchField } from '../../ui/SearchField.tsx';
import { useVisit } from './town-context.ts';

function EndButton(): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { change, goTo } = useVisit();
  const [asking, setAsking] = useState(false);
  async function end(): Promise<void> {
    if (await change((at) => ask('campaign.end', at))) goTo('square');
  }
  return (
    <>
      <Button data-end-campaign tone="quiet" onClick={() => setAsking(true)}>
        {t(words.end)}
      </Button>
      {asking && (
        <Confirm
          title={t(words.endTitle)}
          icon="scroll-quill"
          verb={t(words.end)}
          onConfirm={end}
          onClose={() => setAsking(false)}
        >
          {t(words.endText)}
        </Confirm>
      )}
    </>
  );
}

/** The library's scenarios, for an open-ended campaign. Those that suit the party and are new to it come first. */
export function ScenarioPicker({ onPicked, children }: { onPicked(): void; children: ReactNode }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const { view, change } = useVisit();
  const [cards] = useListing('scenarios.list');
  const [query, setQuery] = useState('');
  const { campaign, heroes } = view;
  const level = partyLevel(heroes, campaign.mixedLevels);
  const played = campaign.definition.chapters
    .slice(0, chapterReports(campaign).length)
    .flatMap(({ scenarios }) => scenarios);
  const isPlayed = ({ id }: ScenarioCard): number => Number(played.includes(id));
  const isOffLevel = ({ levels }: ScenarioCard): number => Number(level < levels.min || level > levels.max);
  const found = (cards ?? [])
    .filter(
      ({ tutorial, title, summary, author }) =>
        !tutorial && matchesQuery(query, [text(title), text(summary), author]),
    )
    .sort((a, b) => isPlayed(a) - isPlayed(b) || isOffLevel(a) - isOffLevel(b));

  async function pick(scenarioId: string): Promise<void> {
    if (await change((at) => ask('campaign.pick', { ...at, scenarioId }))) onPicked();
  }

  return (
    <section className="scenario-picker town-panel stack">
      <h3 className="caption">{t(words.heading)}</h3>
      <SearchField label={t(formWords.findScenario)} value={query} onChange={setQuery} />
      <ul className="scrolls">
        {cards && found.length === 0 && <li className="muted">{t(formWords.noMatch, { query })}</li>}
        {found.map((card) => (
          <li key={card.id}>
            <button
              type="button"
              className="pick-row row"
              data-pick={card.id}
              title={text(card.summary)}
              onClick={() => pick(card.id)}
            >
              <Icon name={card.icon ?? 'dungeon-gate'} />
              <span>
                {text(card.title)}
                <small>
                  {t(words.levels, { ...card.levels, span: card.levels.max - card.levels.min })} ·{' '}
                  {isPlayed(card) ? t(words.played) : card.author}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <div className="wrap">
        {children}
        {campaign.reports.length > 0 && <EndButton />}
      </div>
    </section>
  );
}
