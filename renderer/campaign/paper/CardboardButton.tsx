import type { ReactNode } from 'react';
import { z } from 'zod';
import { refuseRecording } from '../../../shared/dungeon/campaign/cardboard.ts';
import { usePlace } from '../../app/place.ts';
import { useWords } from '../../locales/language.tsx';
import { cardboardWords } from '../../locales/paper.ts';
import { Guarded } from '../Guarded.tsx';
import { refuseCalling, useVisit } from '../town/town-context.ts';
import { CardboardDialog } from './CardboardDialog.tsx';

export function CardboardButton(): ReactNode {
  const { t } = useWords();
  const { view } = useVisit();
  const [isOpen, setOpen] = usePlace('town.cardboard', z.boolean(), false);
  const refusal = refuseCalling(view, view.heroes) ?? refuseRecording(view);
  return (
    <>
      <Guarded data-cardboard icon="rolling-dices" refusal={refusal} onClick={() => setOpen(true)}>
        {t(cardboardWords.open)}
      </Guarded>
      {isOpen && !refusal && <CardboardDialog onClose={() => setOpen(false)} />}
    </>
  );
}
