import type { ReactNode } from 'react';
import { z } from 'zod';
import { later } from '../app/later.tsx';
import { usePlace } from '../app/place.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { replayWords } from '../locales/replay.ts';
import { Button, type ButtonProps } from '../ui/Button.tsx';

const ReplayDialog = later(async () => (await import('./ReplayDialog.tsx')).ReplayDialog);

/** Opens a game's replay and story. Only the host's screen has it. */
export function ReplayButton({ saveId, ...look }: ButtonProps & { saveId: string }): ReactNode {
  const { t } = useWords();
  const { screen } = useShell();
  const [isOpen, setOpen] = usePlace(`replay ${saveId}`, z.boolean(), false);
  if (screen !== 'host') return null;
  return (
    <>
      <Button data-replay icon="film-spool" {...look} onClick={() => setOpen(true)}>
        {t(replayWords.open)}
      </Button>
      {isOpen && <ReplayDialog saveId={saveId} onClose={() => setOpen(false)} />}
    </>
  );
}
