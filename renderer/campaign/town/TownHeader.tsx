import type { ReactNode } from 'react';
import { useShell } from '../../app/shell.ts';
import { useLatest } from '../../host/useNotice.ts';
import { hallWords, townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { ChatButton } from '../../seats/ChatButton.tsx';
import { ScreensButton } from '../../seats/ScreensButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Guarded } from '../Guarded.tsx';
import { refuseEntry, signboardOf } from './places.ts';
import { BUILDINGS, type Place, useVisit } from './town-context.ts';

const PLACES: readonly Place[] = ['square', ...BUILDINGS, 'chronicle'];

export function TownHeader({ place }: { place: Place }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { view, change, goTo, travel } = useVisit();
  const company = useLatest('company')?.company;
  // A browser has no native menu from which to open the dialog.
  const hasGuests = company && (company.invitation !== null || company.hostLink !== null);
  return (
    <header className="town-header">
      <Button data-back tone="quiet" icon="return-arrow" onClick={() => travel({ page: 'hall' })}>
        {t(hallWords.heading)}
      </Button>
      <nav className="row" aria-label={t(townWords.places)}>
        {PLACES.map((each) => (
          <Guarded
            key={each}
            data-go={each}
            icon={signboardOf(view, each).icon}
            aria-pressed={each === place}
            refusal={refuseEntry(view, each)}
            onClick={() => goTo(each)}
          >
            {t(signboardOf(view, each).name)}
          </Guarded>
        ))}
      </nav>
      <div className="row">
        <Guarded
          data-undo
          data-repeats
          icon="anticlockwise-rotation"
          refusal={view.canUndo ? null : { key: 'host.nothingToUndo' }}
          onClick={() => change((at) => ask('campaign.undo', at))}
        >
          {t(townWords.undo)}
        </Guarded>
        {hasGuests && <ScreensButton />}
        <ChatButton />
      </div>
    </header>
  );
}
