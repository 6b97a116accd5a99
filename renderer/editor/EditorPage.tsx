import { type ReactNode, useEffect, useState } from 'react';
import type { Draft } from '../../shared/dungeon/authoring/editor/draft.ts';
import { useShell } from '../app/shell.ts';
import { useListing } from '../host/useListing.ts';
import { DraftEditor } from './DraftEditor.tsx';
import { CampaignEditor } from './drafts/CampaignEditor.tsx';
import { DraftList } from './drafts/DraftList.tsx';
import { closeDraft, useOpenDraftId } from './open-draft.ts';
import { outbox, useCaughtUp } from './useAutosave.ts';

function OpenDraft({ id }: { id: string }): ReactNode {
  const { ask } = useShell();
  const [pack] = useListing('content.get');
  const [draft, setDraft] = useState<Draft | null>(null);
  useEffect(() => {
    void ask('editor.get', { id }).then((found) =>
      found ? setDraft(outbox.held(id) ?? found) : closeDraft(),
    );
  }, [ask, id]);
  if (!draft || !pack) return null;
  return 'scenario' in draft ? (
    <DraftEditor saved={draft.scenario} pack={pack} />
  ) : (
    <CampaignEditor saved={draft.campaign} />
  );
}

export function EditorPage(): ReactNode {
  const id = useOpenDraftId();
  if (!useCaughtUp()) return null;
  return id === null ? <DraftList /> : <OpenDraft key={id} id={id} />;
}
