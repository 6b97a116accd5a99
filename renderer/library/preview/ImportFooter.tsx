import type { ReactNode } from 'react';
import { summarise } from '../../../shared/dungeon/authoring/scenario/summary.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { useShell } from '../../app/shell.ts';
import { importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { libraryWords } from '../../locales/library.ts';
import { Button } from '../../ui/Button.tsx';
import { edit } from '../edit.ts';
import { signal } from '../opening.ts';

export function ImportFooter({
  scenario,
  isCurrent,
}: {
  scenario: Scenario | null;
  isCurrent: boolean;
}): ReactNode {
  const { t, text } = useWords();
  const shell = useShell();
  const disabled = !scenario || !isCurrent;

  async function finish(purpose: 'edit' | 'install' | 'play'): Promise<void> {
    if (!scenario || !(await shell.ask('import.keepPicture', {}))) return;
    if (purpose === 'edit') await edit(shell, scenario);
    else
      signal('arrived', { source: { scenario }, name: text(scenario.title), playAtOnce: purpose === 'play' });
  }

  const { outdoor: _, ...counts } = scenario ? summarise(scenario) : { outdoor: false };
  return (
    <>
      <p className="grow muted" data-counts>
        {scenario && t(words.counts, counts)}
      </p>
      <Button icon="quill-ink" disabled={disabled} onClick={() => finish('edit')}>
        {t(libraryWords.openInEditor)}
      </Button>
      <Button icon="bookshelf" disabled={disabled} onClick={() => finish('install')}>
        {t(words.install)}
      </Button>
      <Button
        data-play
        tone="primary"
        className="button-large"
        icon="sword-brandish"
        disabled={disabled}
        onClick={() => finish('play')}
      >
        {t(libraryWords.play)}
      </Button>
    </>
  );
}
