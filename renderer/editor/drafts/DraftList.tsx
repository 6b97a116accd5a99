import { type ReactNode, useState } from 'react';
import type { Phrase } from '../../../shared/core/text.ts';
import { blankCampaign, blankScenario, type Draft } from '../../../shared/dungeon/authoring/editor/draft.ts';
import type { DraftCard } from '../../../shared/routes/editor.ts';
import { useShell } from '../../app/shell.ts';
import { GenerateDialog } from '../../library/GenerateDialog.tsx';
import { OpenFileButton } from '../../library/OpenFileButton.tsx';
import { draftWords, starterWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { Page } from '../../ui/Page.tsx';
import { openDraft } from '../open-draft.ts';
import { outbox } from '../useAutosave.ts';
import { FloorPlan } from './FloorPlan.tsx';
import { useDrafts } from './useDrafts.ts';

/** So that the works of two authors do not take each other's place in a library. */
const randomId = (stem: string): string =>
  `${stem}-${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

function StarterFace({ icon, words }: { icon: string; words: { name: Phrase; detail: Phrase } }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <Icon name={icon} />
      <span>
        <b>{t(words.name)}</b>
        <small>{t(words.detail)}</small>
      </span>
    </>
  );
}

function DraftTile({
  card,
  onCopy,
  onDelete,
}: {
  card: DraftCard;
  onCopy(): void;
  onDelete(): void;
}): ReactNode {
  const { t, text, language } = useWords();
  const shell = useShell();
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format(
    card.savedAt,
  );
  return (
    <li className="card draft" data-draft={card.id} data-outdoor={card.outdoor}>
      <button type="button" className="draft-face" onClick={() => openDraft(shell, card.id)}>
        {card.floor?.length ? (
          <FloorPlan rows={card.floor} />
        ) : (
          <Icon name={card.floor ? 'pencil-ruler' : 'linked-rings'} />
        )}
        <b>{text(card.title)}</b>
      </button>
      <div className="row tight">
        <small className="grow">{when}</small>
        <Button
          tone="quiet"
          className="button-small"
          icon="files"
          aria-label={t(draftWords.copy)}
          title={t(draftWords.copy)}
          onClick={onCopy}
        />
        <Button
          tone="quiet"
          className="button-small"
          icon="trash-can"
          aria-label={t(draftWords.remove)}
          title={t(draftWords.remove)}
          onClick={onDelete}
        />
      </div>
    </li>
  );
}

/** The editor's first page: ways to begin, and the drafts under way. */
export function DraftList(): ReactNode {
  const { t, language } = useWords();
  const shell = useShell();
  const { ask } = shell;
  const [drafts, readDrafts] = useDrafts();
  const [doomed, setDoomed] = useState<DraftCard | null>(null);
  const [isGenerating, setGenerating] = useState(false);
  const author = drafts?.find(({ id }) => /^(scenario|campaign)-/.test(id))?.author || undefined;

  async function begin(draft: Draft | null): Promise<void> {
    const created = draft && (await ask('editor.create', draft));
    if (created) openDraft(shell, created.id);
  }

  async function remove(id: string): Promise<void> {
    if (await ask('editor.delete', { id })) outbox.forget(id);
    await readDrafts();
  }

  const starter = (name: keyof typeof starterWords, icon: string, onClick: () => void): ReactNode => (
    <Button className="starter" data-starter={name} onClick={onClick}>
      <StarterFace icon={icon} words={starterWords[name]} />
    </Button>
  );
  const blank = (outdoor: boolean): Draft => ({
    scenario: blankScenario(randomId('scenario'), outdoor, language, author),
  });

  return (
    <Page
      screen="editor"
      heading={t(draftWords.editor)}
      back={t(draftWords.home)}
      onBack={() => shell.go('home')}
    >
      <div className="stack starters">
        <h2 className="caption">{t(draftWords.begin)}</h2>
        {starter('dungeon', 'dungeon-gate', () => begin(blank(false)))}
        {starter('wilds', 'forest', () => begin(blank(true)))}
        {starter('generate', 'rolling-dices', () => setGenerating(true))}
        <OpenFileButton icon={undefined} className="starter" data-starter="import">
          <StarterFace icon="treasure-map" words={starterWords.import} />
        </OpenFileButton>
        {starter('campaign', 'linked-rings', () =>
          begin({ campaign: blankCampaign(randomId('campaign'), language, author) }),
        )}
      </div>
      <div className="stack grow">
        <h2 className="caption">{t(draftWords.drafts)}</h2>
        {drafts?.length === 0 && (
          <div className="drafts-empty">
            <Icon name="quill-ink" className="emblem" />
            <p className="muted">{t(draftWords.none)}</p>
          </div>
        )}
        <ul className="drafts scrolls">
          {drafts?.map((card) => (
            <DraftTile
              key={card.id}
              card={card}
              onCopy={() => ask('editor.get', { id: card.id }).then(begin)}
              onDelete={() => setDoomed(card)}
            />
          ))}
        </ul>
      </div>
      {isGenerating && <GenerateDialog onClose={() => setGenerating(false)} />}
      {doomed && (
        <Confirm
          danger
          title={t(draftWords.remove)}
          icon="trash-can"
          verb={t(draftWords.remove)}
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          {t(draftWords.removeWarning, { title: doomed.title })}
        </Confirm>
      )}
    </Page>
  );
}
