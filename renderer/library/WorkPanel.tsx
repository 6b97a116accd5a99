import { type ReactNode, useState } from 'react';
import type { CampaignCard, WorkCard } from '../../shared/routes/library.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { publishWords, libraryWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Modal.tsx';
import { Cover, Description } from './Cover.tsx';
import { edit } from './edit.ts';
import { PublishDialog } from './PublishDialog.tsx';
import { play } from './play.ts';
import { isCampaign, kindOf } from './work-kind.ts';

interface Props {
  card: WorkCard;
  /** The campaign that plays this scenario, and would be broken without it. */
  partOf: CampaignCard | undefined;
  onRemove(): void;
}

export function WorkPanel({ card, partOf, onRemove }: Props): ReactNode {
  const { t } = useWords();
  const shell = useShell();
  const [dialog, setDialog] = useState<'export' | 'edit' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const { id, title } = card;

  async function editCopy(): Promise<void> {
    const scenario = await shell.ask('library.scenario', { id });
    if (scenario) await edit(shell, scenario);
  }

  return (
    <aside className="work-panel card">
      <Cover card={card} />
      <div className="stack grow scrolls">
        <Description card={card} />
        {partOf && <small>{t(words.partOf, { title: partOf.title })}</small>}
      </div>
      <div className="work-actions">
        <Button
          data-play
          tone="primary"
          className="button-large"
          icon="sword-brandish"
          onClick={() => play(shell, card)}
        >
          {t(words.play)}
        </Button>
        <Button onClick={() => setDialog('export')}>{t(publishWords.export)}</Button>
        {!isCampaign(card) && <Button onClick={() => setDialog('edit')}>{t(words.editCopy)}</Button>}
        {!card.shipped && !partOf && <Button onClick={() => setDialog('remove')}>{t(words.remove)}</Button>}
      </div>
      {dialog === 'export' && <PublishDialog source={{ kind: kindOf(card), id }} onClose={close} />}
      {dialog === 'edit' && (
        <Confirm
          icon="evil-eyes"
          title={t(words.spoilTitle)}
          verb={t(words.openInEditor)}
          onConfirm={editCopy}
          onClose={close}
        >
          {t(words.spoilText, { title })}
        </Confirm>
      )}
      {dialog === 'remove' && (
        <Confirm
          danger
          icon="trash-can"
          title={t(words.removeTitle)}
          verb={t(words.remove)}
          onConfirm={onRemove}
          onClose={close}
        >
          {t(words.removeText, { title, kind: kindOf(card) })}
        </Confirm>
      )}
    </aside>
  );
}
