import { useEffect, useEffectEvent, useState } from 'react';
import { type Corrections, NO_CORRECTIONS } from '../../../shared/dungeon/authoring/import/corrections.ts';
import type { Preview } from '../../../shared/routes/library.ts';
import { useShell } from '../../app/shell.ts';
import { keepCorrections, keptCorrections } from './kept-corrections.ts';

/** Lets a burst of typing end before a large map is read again. */
const SETTLE_MS = 80;

export interface Previewing {
  corrections: Corrections;
  preview: Preview | null;
  /** False while the preview still shows earlier corrections. */
  isCurrent: boolean;
  /** Whether the corrections are still those found from an earlier visit. */
  isResumed: boolean;
  background: ImageBitmap | null;
  change(changes: Partial<Corrections>): void;
  undo: (() => void) | null;
}

/** The waiting map, read again by the host after each correction. */
export function usePreview(hash: string): Previewing {
  const { ask, go } = useShell();
  const [kept] = useState(() => keptCorrections(hash));
  const [history, setHistory] = useState(kept ? [NO_CORRECTIONS, kept] : [NO_CORRECTIONS]);
  const [shown, setShown] = useState<{ preview: Preview; corrections: Corrections } | null>(null);
  const [background, setBackground] = useState<ImageBitmap | null>(null);
  const corrections = history.at(-1) ?? NO_CORRECTIONS;

  /** After a reading was stopped, the corrections go back to those that are on show. */
  const giveUp = useEffectEvent((): void => {
    if (!shown) {
      go('library');
      return;
    }
    const earlier = history.slice(0, history.indexOf(shown.corrections) + 1);
    record(earlier.length > 0 ? earlier : [...history, shown.corrections]);
  });
  const isCurrent = shown?.corrections === corrections;
  useEffect(() => {
    if (isCurrent) return;
    let isLeft = false;
    const timer = setTimeout(async () => {
      const preview = await ask('import.preview', corrections);
      if (preview) setShown({ preview, corrections });
      else if (!isLeft) giveUp();
    }, SETTLE_MS);
    return () => {
      isLeft = true;
      clearTimeout(timer);
    };
  }, [ask, corrections, isCurrent]);
  useEffect(() => {
    void ask('import.picture', {}).then(async (reply) => {
      if (reply?.bytes) setBackground(await createImageBitmap(new Blob([new Uint8Array(reply.bytes)])));
    });
  }, [ask]);

  function record(next: Corrections[]): void {
    setHistory(next);
    keepCorrections(hash, next.slice(1).at(-1));
  }

  return {
    corrections,
    isResumed: corrections === kept,
    preview: shown?.preview ?? null,
    isCurrent,
    background,
    change: (changes) => record([...history, { ...corrections, ...changes }]),
    undo: history.length > 1 ? () => record(history.slice(0, -1)) : null,
  };
}
