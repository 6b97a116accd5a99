import type { ReactNode } from 'react';
import { useShell } from '../app/shell.ts';
import { useListing } from '../host/useListing.ts';
import { importWords as words } from '../locales/import.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { keptCorrections } from './preview/kept-corrections.ts';

/** The way back to a map that was corrected, and left before it was used. */
export function WaitingMap(): ReactNode {
  const { t } = useWords();
  const { go } = useShell();
  const [waiting] = useListing('import.waiting');
  const map = waiting?.map;
  if (!map || map.isUsed || !keptCorrections(map.hash)) return null;
  return (
    <div className="shelf-note">
      <Icon name="treasure-map" />
      <p className="grow">{t(words.waiting, { name: map.name })}</p>
      <Button data-resume-import onClick={() => go('import')}>
        {t(words.resume)}
      </Button>
    </div>
  );
}
