import { useCallback, useEffect, useState } from 'react';
import type { DungeonEvent } from '../../../shared/dungeon/events.ts';
import { type Story, storyOf } from '../chronicle/lines.ts';

export interface Narration {
  /** The board has played out the latest events. */
  settled: boolean;
  /** The story to read out now. */
  story: Story | null;
  onBusy(busy: boolean): void;
  tell(story: Story): void;
  dismiss(): void;
}

const storiesIn = (events: readonly DungeonEvent[]): Story[] =>
  events.flatMap((event) => storyOf(event) ?? []);

/** Holds stories back until the board has shown what they tell of. */
export function useNarration(events: readonly DungeonEvent[], undone: boolean): Narration {
  const [busy, setBusy] = useState(false);
  const [heard, setHeard] = useState<readonly DungeonEvent[] | null>(null);
  const [queue, setQueue] = useState<Story[]>([]);
  const [reading, setReading] = useState(false);

  // This runs after the board's own effects, so the board has already said whether it is busy.
  useEffect(() => {
    setHeard(events);
    setQueue((waiting) => (undone ? [] : [...waiting, ...storiesIn(events)]));
  }, [events, undone]);

  const tell = useCallback((story: Story) => setQueue((waiting) => [story, ...waiting]), []);

  const settled = heard === events && !busy;
  // A story that is open stays open, whatever the board does next.
  const shouldRead = queue.length > 0 && (settled || reading);
  if (reading !== shouldRead) setReading(shouldRead);

  return {
    settled,
    story: shouldRead ? (queue[0] ?? null) : null,
    onBusy: setBusy,
    tell,
    dismiss: () => setQueue((waiting) => waiting.slice(1)),
  };
}
