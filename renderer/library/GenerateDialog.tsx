import { type ReactNode, useState } from 'react';
import {
  DEFAULT_SIZE,
  type GeneratorOptions,
  MAX_SIZE,
  MIN_SIZE,
} from '../../shared/dungeon/authoring/generator/options.ts';
import { useShell } from '../app/shell.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { libraryWords, generateWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Modal } from '../ui/Modal.tsx';
import { Segments } from '../ui/Segments.tsx';
import { edit } from './edit.ts';
import { LevelField, NumberField, randomSeed, SeedField } from './fields.tsx';
import { signal } from './opening.ts';

const PLACES = ['dungeon', 'wilderness'] as const;

/** Shows no map, so that the one who asks for it can play it too. */
export function GenerateDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const shell = useShell();
  const [options, setOptions] = useState<GeneratorOptions>(() => ({
    seed: randomSeed(),
    size: DEFAULT_SIZE,
    outdoor: false,
    level: 1,
  }));
  const [isBusy, setBusy] = useState(false);
  const change = (changes: Partial<GeneratorOptions>): void => setOptions({ ...options, ...changes });

  async function generate(purpose: 'play' | 'edit'): Promise<void> {
    setBusy(true);
    const scenario = await shell.ask('library.generate', options);
    onClose();
    if (!scenario) return;
    if (purpose === 'edit') await edit(shell, scenario);
    else signal('arrived', { source: { scenario }, name: text(scenario.title), playAtOnce: true });
  }

  function leave(): void {
    if (isBusy) void shell.ask('jobs.cancel', {});
    onClose();
  }

  const actions = (
    <>
      <Button tone="quiet" onClick={leave}>
        {t(appWords.cancel)}
      </Button>
      <Button icon="quill-ink" disabled={isBusy} onClick={() => generate('edit')}>
        {t(libraryWords.openInEditor)}
      </Button>
      <Button
        data-confirm
        tone="primary"
        icon="sword-brandish"
        disabled={isBusy}
        onClick={() => generate('play')}
      >
        {t(libraryWords.play)}
      </Button>
    </>
  );
  return (
    <Modal icon="rolling-dices" title={t(words.title)} actions={actions} onClose={leave}>
      <p className="muted">{t(words.text)}</p>
      <Segments
        label={t(words.place)}
        values={PLACES}
        value={options.outdoor ? 'wilderness' : 'dungeon'}
        show={(place) => (
          <>
            <Icon name={place === 'dungeon' ? 'dungeon-gate' : 'forest'} /> {t(words[place])}
          </>
        )}
        onChange={(place) => change({ outdoor: place === 'wilderness' })}
      />
      <LevelField value={options.level} onChange={(level) => change({ level })} />
      <div className="library-fields">
        <NumberField
          label={t(words.size, { min: MIN_SIZE, max: MAX_SIZE })}
          value={options.size}
          min={MIN_SIZE}
          max={MAX_SIZE}
          onChange={(size) => change({ size })}
        />
        <SeedField value={options.seed} onChange={(seed) => change({ seed })} />
      </div>
    </Modal>
  );
}
