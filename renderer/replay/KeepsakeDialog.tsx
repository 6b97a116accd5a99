import { type ReactNode, useState } from 'react';
import { useShell } from '../app/shell.ts';
import { saveFile } from '../host/save-file.ts';
import { useWords } from '../locales/language.tsx';
import { replayWords as words } from '../locales/replay.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';

interface Props {
  saveId: string;
  isOver: boolean;
  spoils: boolean;
  onClose(): void;
}

export function KeepsakeDialog({ saveId, isOver, spoils, onClose }: Props): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [isWorking, setWorking] = useState(false);

  async function save(format: 'html' | 'png'): Promise<void> {
    setWorking(true);
    const file = await ask('replay.keepsake', { saveId, format });
    setWorking(false);
    if (file) saveFile(file.name, file.bytes);
  }

  return (
    <Modal title={t(words.keepsake)} icon="envelope" onClose={onClose}>
      <p>{t(words.keepsakeText)}</p>
      {spoils && <p className="refused">{t(words.spoils)}</p>}
      {!isOver && <p className="muted">{t(words.unfinished)}</p>}
      <div className="row">
        <Button
          data-keepsake-format="html"
          tone="primary"
          icon="scroll-unfurled"
          disabled={isWorking}
          onClick={() => save('html')}
        >
          {t(words.savePage)}
        </Button>
        <Button data-keepsake-format="png" icon="wood-frame" disabled={isWorking} onClick={() => save('png')}>
          {t(words.savePicture)}
        </Button>
      </div>
    </Modal>
  );
}
