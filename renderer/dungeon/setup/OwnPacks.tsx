import { type ReactNode, useState } from 'react';
import example from '../../../shared/dungeon/authoring/packs/example.pack.json?raw';
import type { PackCard } from '../../../shared/routes/packs.ts';
import { useShell } from '../../app/shell.ts';
import { saveFile } from '../../host/save-file.ts';
import { useListing } from '../../host/useListing.ts';
import { OpenFileButton } from '../../library/OpenFileButton.tsx';
import { useInstalled } from '../../library/opening.ts';
import { useWords } from '../../locales/language.tsx';
import { countWords, packWords } from '../../locales/packs.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm, Modal } from '../../ui/Modal.tsx';
import { ProblemList } from '../../ui/ProblemList.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

const PARTS = ['heroes', 'monsters', 'items', 'feats', 'dice'] as const;

interface Props {
  /** The content has changed, and should be read again. */
  onChanged(): Promise<void>;
}

function PackRow({ card, onChanged }: Props & { card: PackCard }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [removing, setRemoving] = useState(false);
  const { id, name, author, enabled, counts, problems } = card;
  const contents = counts
    ? PARTS.filter((part) => counts[part] > 0).map((part) => t(countWords[part], { count: counts[part] }))
    : [t(packWords.unusable)];
  return (
    <li className="own-pack card stack" data-pack={id}>
      <div className="row">
        <Toggle
          label={text(name)}
          detail={[...contents, ...(author ? [author] : [])].join(' · ')}
          checked={enabled}
          onChange={(checked) => ask('packs.enable', { id, enabled: checked }).then(onChanged)}
        />
        <Button data-remove tone="quiet" icon="trash-can" onClick={() => setRemoving(true)}>
          {t(packWords.remove)}
        </Button>
      </div>
      {enabled && problems.length > 0 && <ProblemList problems={problems} />}
      {removing && (
        <Confirm
          danger
          icon="trash-can"
          title={t(packWords.removeTitle)}
          verb={t(packWords.remove)}
          onConfirm={() => ask('packs.remove', { id }).then(onChanged)}
          onClose={() => setRemoving(false)}
        >
          {t(packWords.removeText, { name })}
        </Confirm>
      )}
    </li>
  );
}

interface DialogProps extends Props {
  cards: PackCard[];
  onClose(): void;
}

function PacksDialog({ cards, onChanged, onClose }: DialogProps): ReactNode {
  const { t } = useWords();
  return (
    <Modal className="own-packs" icon="open-chest" title={t(packWords.heading)} onClose={onClose}>
      <p className="muted">{t(packWords.purpose)}</p>
      <div className="row">
        <OpenFileButton data-add-pack tone="primary">
          {t(packWords.add)}
        </OpenFileButton>
        <Button
          icon="scroll-quill"
          onClick={() => saveFile('example.pack.json', new TextEncoder().encode(example))}
        >
          {t(packWords.example)}
        </Button>
      </div>
      <h3 className="caption">{t(packWords.list)}</h3>
      <ul className="stack">
        {cards.length === 0 && <li className="muted">{t(packWords.none)}</li>}
        {cards.map((card) => (
          <PackRow key={card.id} card={card} onChanged={onChanged} />
        ))}
      </ul>
    </Modal>
  );
}

/** The button that says how many of the player's packs are in use, and opens the list of them. */
export function OwnPacks({ onChanged }: Props): ReactNode {
  const { t } = useWords();
  const [cards, readCards] = useListing('packs.list');
  const [open, setOpen] = useState(false);
  useInstalled(readCards);
  const count = cards?.filter(({ enabled, counts }) => enabled && counts).length ?? 0;
  return (
    <>
      <Button data-own-packs icon="open-chest" onClick={() => setOpen(true)}>
        {t(packWords.button, { count })}
      </Button>
      {open && cards && (
        <PacksDialog
          cards={cards}
          onChanged={() => onChanged().then(readCards)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
