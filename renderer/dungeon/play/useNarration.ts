import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { textIn } from '../../../shared/core/text.ts';
import type { DungeonEvent } from '../../../shared/dungeon/model/events.ts';
import { useAfterPaint } from '../../ui/useAfterPaint.ts';
import { type Story, storyOf } from '../chronicle/lines.ts';

export interface Narration {
  /** The board has played out the latest events. */
  settled: boolean;
  /** The stories to read out now, if there are any. */
  stories: Story[] | null;
  onBusy(busy: boolean): void;
  tell(story: Story): void;
  dismiss(): void;
}

const storiesIn = (events: readonly DungeonEvent[]): Story[] =>
  events.flatMap((event) => storyOf(event) ?? []);

const PICTURE_MS = 30_000;

/** Time enough to read stories aloud, and to pore over their pictures. */
const readingMs = (stories: Story[]): number =>
  stories.reduce(
    (sum, { text, picture }) => sum + 75 * textIn(text, 'fr').length + (picture ? PICTURE_MS : 0),
    4000,
  );

/**
 * Holds stories back until the board has shown what they tell of.
 * On an `unattended` screen, where nobody may be holding the mouse, they close by themselves.
 */
export function useNarration(
  events: readonly DungeonEvent[],
  undone: boolean,
  unattended: boolean,
): Narration {
  const [busy, setBusy] = useState(false);
  // By the first frame, the board has said whether it is busy.
  const heard = useAfterPaint(events);
  const [queue, setQueue] = useState<Story[]>([]);
  const [reading, setReading] = useState(false);

  useLayoutEffect(() => {
    const told = storiesIn(events);
    if (undone || told.length > 0) setQueue((waiting) => (undone ? [] : [...waiting, ...told]));
  }, [events, undone]);

  const tell = useCallback((story: Story) => setQueue((waiting) => [story, ...waiting]), []);

  const settled = heard === events && !busy;
  // A story that is open stays open, whatever the board does next.
  const shouldRead = queue.length > 0 && (settled || reading);
  if (reading !== shouldRead) setReading(shouldRead);

  const stories = shouldRead ? queue : null;
  const dismiss = useCallback(() => setQueue([]), []);
  useEffect(() => {
    if (!stories || !unattended) return;
    const timer = setTimeout(dismiss, readingMs(stories));
    return () => clearTimeout(timer);
  }, [stories, unattended, dismiss]);

  return { settled, stories, onBusy: setBusy, tell, dismiss };
}
