import type { ReactNode } from 'react';
import { useShell } from '../app/shell.ts';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { screenWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';

/** Opens the host's dialog for other screens. It is lit while any may be in use, and counts those that are. */
export function ScreensButton(): ReactNode {
  const { t } = useWords();
  const { showDialog } = useShell();
  const company = useLatest('company')?.company;
  if (!company) return null;
  const count =
    company.guests.filter(({ connected }) => connected).length + Number(company.audience?.open ?? 0);
  return (
    <Button
      data-screens
      data-lit={count > 0 || company.invitation !== null}
      className="screens-button wordy"
      icon="smartphone"
      title={t(screenWords.title)}
      onClick={() => showDialog('screens')}
    >
      <span>{t(screenWords.button)}</span>
      {count > 0 && <b>{count}</b>}
    </Button>
  );
}
