import { type ReactNode, useState } from 'react';
import { heroCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { ReplyOf } from '../../../shared/protocol.ts';
import type { PrintedHero } from '../../../shared/routes/print.ts';
import { useShell } from '../../app/shell.ts';
import { saveFile } from '../../host/save-file.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { printWords as words } from '../../locales/paper.ts';
import { Button, type ButtonProps } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { ProblemList } from '../../ui/ProblemList.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { cardsOf, decksIn } from './decks.ts';

interface Props {
  pack: Pack;
  heroes: PrintedHero[];
}

const sheetKey = ({ hero }: PrintedHero): string => `sheet:${hero}`;

function PrintDialog({ pack, heroes, onClose }: Props & { onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [chosen, setChosen] = useState([...heroes.map(sheetKey), 'carried']);
  const [busy, setBusy] = useState(false);
  const [saved, setSaved] = useState<ReplyOf<'print.sheets'> | null>(null);
  const decks = decksIn(pack, Math.max(1, ...heroes.map(({ level }) => level)));
  const sheets = heroes.filter((hero) => chosen.includes(sheetKey(hero)));
  const carried = sheets.flatMap((hero) => cardsOf(pack, hero));
  const cards = [{ id: 'carried', cards: carried }, ...decks].flatMap((deck) =>
    chosen.includes(deck.id) ? deck.cards : [],
  );
  const isEmpty = sheets.length + cards.length === 0;

  async function save(): Promise<void> {
    setBusy(true);
    const file = await ask('print.sheets', { heroes: sheets, cards });
    setBusy(false);
    setSaved(file);
    if (file) saveFile(file.name, file.bytes);
  }

  const choice = (key: string, label: string, detail: string): ReactNode => (
    <div key={key} data-print-choice={key}>
      <Toggle
        label={label}
        detail={detail}
        checked={chosen.includes(key)}
        onChange={(on) => setChosen(on ? [...chosen, key] : chosen.filter((each) => each !== key))}
      />
    </div>
  );
  const actions = (
    <>
      <p className="grow muted" role="status">
        {isEmpty ? t(words.nothing) : saved && t(words.saved, { name: saved.name })}
      </p>
      <Button data-close-print onClick={onClose}>
        {t(appWords.close)}
      </Button>
      <Button data-save-pdf tone="primary" icon="save-arrow" disabled={busy || isEmpty} onClick={save}>
        {t(words.save)}
      </Button>
    </>
  );
  return (
    <Modal className="print-dialog" icon="papers" title={t(words.title)} actions={actions} onClose={onClose}>
      <p className="muted">{t(words.purpose)}</p>
      <div className="print-choices">
        {heroes.length > 0 && (
          <section className="stack">
            <h3 className="caption">{t(words.sheets)}</h3>
            {heroes.map((hero) =>
              choice(sheetKey(hero), text(heroCard(pack, hero.hero).name), hero.player ?? ''),
            )}
            {choice('carried', t(words.carried), t(words.cards, { count: carried.length }))}
          </section>
        )}
        <section className="stack">
          <h3 className="caption">{t(words.decks)}</h3>
          {decks.map((deck) => choice(deck.id, t(deck.name), t(words.cards, { count: deck.cards.length })))}
        </section>
      </div>
      {saved && saved.problems.length > 0 && <ProblemList problems={saved.problems} />}
    </Modal>
  );
}

/** Prints these heroes' sheets and cards, or whole decks, as a PDF. */
export function PrintButton({ tone = 'plain', ...props }: Props & Pick<ButtonProps, 'tone'>): ReactNode {
  const { t } = useWords();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button data-print tone={tone} icon="papers" onClick={() => setOpen(true)}>
        {t(words.open)}
      </Button>
      {isOpen && <PrintDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
