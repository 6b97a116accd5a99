import { type ReactNode, useMemo, useState } from 'react';
import { historyOf, recorded, undone } from '../../../shared/dungeon/authoring/editor/history.ts';
import {
  type CampaignDefinition,
  type Chapter,
  MAX_CHAPTERS,
  scenarioIdsOf,
} from '../../../shared/dungeon/campaign/definition.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { PublishDialog } from '../../library/PublishDialog.tsx';
import { chapterWords, draftWords, saveWords, storyWords, workshopWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { fieldInUse } from '../desk.ts';
import { type Bound, binder, ChoiceField, type Option, OptionalChoice } from '../forms/fields.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { LocalField, OptionalText } from '../forms/typed-fields.tsx';
import { firstWriting, WritingContext, WritingSwitch } from '../forms/writing.tsx';
import { TitlePage } from '../panels/TitlePage.tsx';
import { useAutosave } from '../useAutosave.ts';
import { useLeaving } from '../useLeaving.tsx';
import { useDrafts } from './useDrafts.ts';

function ChapterForm({ scenarios, ...chapter }: Bound<Chapter> & { scenarios: Option[] }): ReactNode {
  const { t } = useWords();
  const bind = binder(chapter);
  const [first = '', second] = chapter.value.scenarios;
  const play = (...ids: (string | undefined)[]): void =>
    bind('scenarios').onChange(ids.filter((id) => id !== undefined));
  return (
    <>
      <div className="form-columns">
        <ChoiceField
          label={t(chapterWords.scenario)}
          options={scenarios}
          value={first}
          onChange={(id) => play(id, second)}
        />
        <OptionalChoice
          label={t(chapterWords.second)}
          none={t(chapterWords.noSecond)}
          options={scenarios}
          value={second}
          onChange={(id) => play(first, id)}
        />
        <OptionalText label={t(chapterWords.title)} {...bind('title')} />
      </div>
      <OptionalText label={t(chapterWords.story)} lines={2} {...bind('story')} />
    </>
  );
}

/** Chains drafts, and scenarios of the library, into one story. */
export function CampaignEditor({ saved }: { saved: CampaignDefinition }): ReactNode {
  const { t, text, language } = useWords();
  const { ask } = useShell();
  const [history, setHistory] = useState(() => historyOf(saved));
  const campaign = history.present;
  const setCampaign = (next: CampaignDefinition): void => setHistory(recorded(history, next, fieldInUse()));
  const [writing, setWriting] = useState(firstWriting(campaign.title, language));
  const [publishing, setPublishing] = useState<Scenario[] | null>(null);
  const saveState = useAutosave(useMemo(() => ({ campaign }), [campaign]));
  const [leave, leaving] = useLeaving(saveState);
  const drafts = useDrafts()[0]?.filter(({ floor }) => floor !== null) ?? [];
  const isDraft = (id: string): boolean => drafts.some((draft) => draft.id === id);
  const installed = useListing('scenarios.list')[0]?.filter(({ id }) => !isDraft(id)) ?? [];
  const scenarios = [
    ...drafts.map(({ id, title }) => ({ value: id, label: t(chapterWords.draft, { title }) })),
    ...installed.map(({ id, title }) => ({ value: id, label: text(title) })),
  ];
  const whole = { value: campaign, onChange: setCampaign };
  const bind = binder(whole);
  const { chapters } = campaign;
  const next = scenarios.find(({ value }) => !scenarioIdsOf(campaign).includes(value)) ?? scenarios[0];
  const moveUp = (index: number): void =>
    bind('chapters').onChange(
      chapters.toSpliced(index - 1, 2, ...chapters.slice(index - 1, index + 1).reverse()),
    );

  async function publish(): Promise<void> {
    const found = await Promise.all(
      scenarioIdsOf(campaign)
        .filter(isDraft)
        .map((id) => ask('editor.get', { id })),
    );
    setPublishing(found.flatMap((draft) => (draft && 'scenario' in draft ? [draft.scenario] : [])));
  }

  const footer = (
    <>
      <small className="grow" data-save={saveState}>
        {t(saveWords[saveState])}
      </small>
      <WritingSwitch title={campaign.title} onChange={setWriting} />
      <Button
        data-action="undo"
        icon="anticlockwise-rotation"
        disabled={history.past.length === 0}
        onClick={() => setHistory(undone)}
      >
        {t(chapterWords.undo)}
      </Button>
      <Button
        tone="primary"
        className="button-large"
        icon="wax-seal"
        data-action="publish"
        disabled={chapters.length === 0}
        onClick={publish}
      >
        {t(workshopWords.publish)}
      </Button>
    </>
  );
  return (
    <WritingContext value={writing}>
      <Page
        screen="campaign-editor"
        heading={text(campaign.title)}
        back={t(draftWords.drafts)}
        onBack={leave}
        footer={footer}
      >
        <section className="form card scrolls campaign-story">
          <TitlePage {...whole} />
          <OptionalText label={t(chapterWords.town)} {...bind('town')} />
          <LocalField label={t(storyWords.intro)} lines={3} {...binder(bind('story'))('intro')} />
          <LocalField label={t(chapterWords.ending)} lines={3} {...binder(bind('story'))('ending')} />
        </section>
        <section className="form grow scrolls" data-form="chapters">
          <h2 className="caption">{t(chapterWords.chapters)}</h2>
          <small>{t(chapterWords.detail)}</small>
          <ListEditor
            className="card"
            add={t(chapterWords.chapter)}
            fresh={next && chapters.length < MAX_CHAPTERS ? () => ({ scenarios: [next.value] }) : null}
            {...bind('chapters')}
          >
            {(chapter, index) => (
              <>
                <div className="row">
                  <h3 className="editor-subject grow">
                    {t(chapterWords.chapter)} {index + 1}
                  </h3>
                  {index > 0 && (
                    <Button className="button-small" onClick={() => moveUp(index)}>
                      {t(chapterWords.moveUp)}
                    </Button>
                  )}
                </div>
                <ChapterForm scenarios={scenarios} {...chapter} />
              </>
            )}
          </ListEditor>
        </section>
        {publishing && (
          <PublishDialog source={{ campaign, scenarios: publishing }} onClose={() => setPublishing(null)} />
        )}
        {leaving}
      </Page>
    </WritingContext>
  );
}
