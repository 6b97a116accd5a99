import { type ReactNode, useState } from 'react';
import { leaveWords, saveWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { Confirm } from '../ui/Modal.tsx';
import { closeDraft } from './open-draft.ts';
import type { SaveState } from './outbox.ts';

/** The way out of a draft, and the question that it asks first if the host lacks some of the work. */
export function useLeaving(saveState: SaveState): [leave: () => void, question: ReactNode] {
  const { t } = useWords();
  const [isAsking, setAsking] = useState(false);
  const question = isAsking && (
    <Confirm
      title={t(saveWords[saveState])}
      icon="unplugged"
      verb={t(leaveWords.leave)}
      decline={t(leaveWords.stay)}
      onConfirm={closeDraft}
      onClose={() => setAsking(false)}
    >
      {t(leaveWords.kept)}
    </Confirm>
  );
  return [() => (saveState === 'failed' ? setAsking(true) : closeDraft()), question];
}
