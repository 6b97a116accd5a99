import { type ReactNode, useState } from 'react';
import example from '../../../shared/dungeon/authoring/packs/example.pack.json?raw';
import type { PackCard } from '../../../shared/routes/packs.ts';
import { useShell } from '../../app/shell.ts';
import { saveFile } from '../../host/save-file.ts';
import { useListing } from '../../host/useListing.ts';
import { OpenFileButton } from '../../library/OpenFileButton.tsx';
import { useInstalled } from '../../library/opening.ts';
import { PackList } from '../../library/PackList.tsx';
import { useWords } from '../../locales/language.tsx';
import { countWords, packWords } from '../../locales/packs.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';

const PARTS = ['heroes', 'monsters', 'items', 'feats', 'dice'] as const;

interface Props {
  /** The content has changed, and should be read again. */
  onChanged(): Promise<void>;
}

interface DialogProps extends Props {
  cards: PackCard[];
  onClose(): void;
}

function PacksDialog({ cards, onChanged, onClose }: DialogProps): ReactNode {
  const { ask } = useShell();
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
      <PackList
        cards={cards}
        contentsOf={({ counts }) =>
          counts &&
          PARTS.filter((part) => counts[part] > 0).map((part) => t(countWords[part], { count: counts[part] }))
        }
        warningOf={({ name }) => t(packWords.removeText, { name })}
        onEnable={(id, enabled) => ask('packs.enable', { id, enabled }).then(onChanged)}
        onRemove={(id) => ask('packs.remove', { id }).then(onChanged)}
      />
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
