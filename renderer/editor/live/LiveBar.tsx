import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { useShell } from '../../app/shell.ts';
import type { TableControls } from '../../host/useTable.ts';
import { workshopWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { liveWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import type { LiveDesk } from './useLiveDesk.ts';

interface Props {
  desk: LiveDesk;
  table: TableControls;
  onClose(): void;
}

export function LiveBar({ desk: { file, isBusy }, table, onClose }: Props): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const [saved, setSaved] = useState<Scenario | null>(null);
  const steps = [
    {
      step: 'undo',
      icon: 'anticlockwise-rotation',
      can: table.snapshot.canUndo,
      go: () => table.undo(false),
    },
    { step: 'redo', icon: 'clockwise-rotation', can: table.snapshot.canRedo, go: table.redo },
  ] as const;

  /** It is read afresh, so that it holds what was typed just before the click. */
  async function saveDraft(): Promise<void> {
    setSaved(file);
    const dungeon = await ask('live.dungeon', {});
    if (!dungeon || !(await ask('editor.create', { scenario: dungeon.whole }))) setSaved(null);
  }

  return (
    <header className="editor-bar">
      <Button tone="quiet" icon="return-arrow" data-back-to-game onClick={onClose}>
        {t(liveWords.back)}
      </Button>
      <h1>{text(file.title)}</h1>
      <small className="grow" role="status" data-draft-saved={saved === file}>
        {t(saved === file ? liveWords.saved : liveWords.secret)}
      </small>
      {steps.map(({ step, icon, can, go }) => (
        <Button
          key={step}
          data-action={step}
          data-repeats
          icon={icon}
          aria-label={t(workshopWords[step])}
          title={t(workshopWords[step])}
          disabled={!can}
          onClick={go}
        />
      ))}
      <Button data-save-draft icon="quill-ink" disabled={saved === file && !isBusy} onClick={saveDraft}>
        {t(liveWords.saveDraft)}
      </Button>
    </header>
  );
}
