import { type ReactNode, useState } from 'react';
import example from '../../../shared/relic/packs/example.relic-pack.json?raw';
import { SHELVES } from '../../../shared/relic/packs/schema.ts';
import { useShell } from '../../app/shell.ts';
import { saveFile } from '../../host/save-file.ts';
import { useListing } from '../../host/useListing.ts';
import { OpenFileButton } from '../../library/OpenFileButton.tsx';
import { useInstalled } from '../../library/opening.ts';
import { PackList } from '../../library/PackList.tsx';
import { useWords } from '../../locales/language.tsx';
import { packWords } from '../../locales/packs.ts';
import { relicPackWords as words } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { freshId } from '../workshop/entries.ts';

interface Props {
  onChanged(): void;
  /** Opens the workshop on the pack of that id. */
  onEdit(id: string): void;
}

/** The button that says how many of the player's packs are in use, and opens the list of them. */
export function RelicPacks({ onChanged, onEdit }: Props): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [cards, readCards] = useListing('relic.packs.list');
  const [isOpen, setOpen] = useState(false);
  const count = cards?.filter(({ enabled, counts }) => enabled && counts).length ?? 0;

  function readAgain(): void {
    void readCards();
    onChanged();
  }
  useInstalled(readAgain);

  return (
    <>
      <Button data-own-packs icon="open-chest" onClick={() => setOpen(true)}>
        {t(packWords.button, { count })}
      </Button>
      {isOpen && cards && (
        <Modal
          className="own-packs"
          icon="open-chest"
          title={t(packWords.heading)}
          onClose={() => setOpen(false)}
        >
          <p className="muted">{t(words.purpose)}</p>
          <div className="wrap">
            <Button data-new-pack tone="primary" icon="anvil-impact" onClick={() => onEdit(freshId('pack'))}>
              {t(words.make)}
            </Button>
            <OpenFileButton data-add-pack>{t(packWords.add)}</OpenFileButton>
            <Button
              icon="scroll-quill"
              onClick={() => saveFile('example.relic-pack.json', new TextEncoder().encode(example))}
            >
              {t(packWords.example)}
            </Button>
          </div>
          <PackList
            cards={cards}
            contentsOf={({ counts }) =>
              counts &&
              SHELVES.filter((shelf) => counts[shelf] > 0).map((shelf) =>
                t(words[shelf], { count: counts[shelf] }),
              )
            }
            actionsOf={({ id, counts }) =>
              counts && (
                <Button data-edit tone="quiet" icon="anvil-impact" onClick={() => onEdit(id)}>
                  {t(words.edit)}
                </Button>
              )
            }
            warningOf={({ name }) => t(words.removeText, { name })}
            onEnable={(id, enabled) => ask('relic.packs.enable', { id, enabled }).then(readAgain)}
            onRemove={(id) => ask('relic.packs.remove', { id }).then(readAgain)}
          />
        </Modal>
      )}
    </>
  );
}
