import type { ReactNode } from 'react';
import { useWords } from '../locales/language.tsx';
import { linkWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Waiting } from './WaitingRoom.tsx';

/** A browser that has lost the table: for a moment, or for good. */
export function LinkNotice({ state }: { state: 'down' | 'refused' | 'replaced' }): ReactNode {
  const { t } = useWords();
  if (state === 'down') {
    return (
      <p className="link-down" role="alert" data-link-state={state}>
        <Icon name="unplugged" /> {t(linkWords.down)}
      </p>
    );
  }
  return (
    <main className="waiting-room masonry" data-screen="cut-off" data-link-state={state}>
      <Waiting icon="closed-doors">
        <p>{t(linkWords[state])}</p>
        <Button tone="primary" className="button-large" onClick={() => location.reload()}>
          {t(state === 'replaced' ? linkWords.playHere : linkWords.tryAgain)}
        </Button>
      </Waiting>
    </main>
  );
}
