import { type ReactNode, useEffect } from 'react';
import type { TableSnapshot } from '../../shared/protocol.ts';
import { storyWords } from '../locales/dialogs.ts';
import { useWords } from '../locales/language.tsx';
import { presenceWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { useMissed } from './useMissed.ts';

/** A spectator's screen may be a television, where nobody holds a mouse. */
const UNATTENDED_MS = 20_000;

interface Props {
  snapshot: TableSnapshot;
  /** Words those steps as the game's own log does. Null if they have nothing to say. */
  tell(log: TableSnapshot['log']): ReactNode;
}

/** For a guest who is back: all that was played meanwhile. */
export function MissedDialog({ snapshot, tell }: Props): ReactNode {
  const { t } = useWords();
  const [missed, putAway] = useMissed(snapshot);
  const isUnattended = snapshot.seat === 'spectator';
  useEffect(() => {
    if (!missed || !isUnattended) return;
    const timer = setTimeout(putAway, UNATTENDED_MS);
    return () => clearTimeout(timer);
  }, [missed, isUnattended, putAway]);
  const told = missed && tell(missed);
  if (!told) return null;
  const resume = (
    <Button data-dismiss data-autofocus tone="primary" icon="torch" onClick={putAway}>
      {t(storyWords.resume)}
    </Button>
  );
  return (
    <Modal
      className="missed"
      icon="bookmarklet"
      title={t(presenceWords.missed)}
      actions={resume}
      onClose={putAway}
    >
      {told}
    </Modal>
  );
}
