import type { ReactNode } from 'react';
import { z } from 'zod';
import { type PaperSheet, paperSheetOf, refuseFall } from '../../../shared/dungeon/campaign/paper-sheet.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { useWords } from '../../locales/language.tsx';
import { sheetFormWords } from '../../locales/paper.ts';
import { Guarded } from '../Guarded.tsx';
import { refuseCalling, useVisit } from '../town/town-context.ts';
import { SheetDialog } from './SheetDialog.tsx';

export function CorrectButton({ hero }: { hero: RosterHero }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const { view, pack, change } = useVisit();
  const [isOpen, setOpen] = usePlace('town.correcting', z.boolean(), false);

  async function correct(paper: PaperSheet): Promise<void> {
    if (await change((at) => ask('campaign.correct', { ...at, heroId: hero.id, paper }))) setOpen(false);
  }

  return (
    <>
      <Guarded
        data-correct
        tone="quiet"
        icon="quill-ink"
        refusal={refuseCalling(view, [hero])}
        onClick={() => setOpen(true)}
      >
        {t(sheetFormWords.correct)}
      </Guarded>
      {isOpen && (
        <SheetDialog
          isNew={false}
          pack={pack}
          hero={hero}
          sheet={paperSheetOf(hero)}
          noFall={refuseFall(view, { fallen: true })}
          onSubmit={correct}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
