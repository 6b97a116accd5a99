import { useEffect, useState } from 'react';
import type { RelicView } from '../../../shared/relic/view/schema.ts';
import type { BotSpeed } from '../../../shared/routes/seats.ts';
import { usePace } from '../../seats/BotPace.tsx';
import { isTurnStart } from './Question.tsx';

const READING_MS: Record<BotSpeed, number> = { slow: 3500, normal: 1800, fast: 0 };

/** True while a step that will pass by itself is left on screen, for its stakes or its outcome to be read. */
export function useReadingTime({ question, plays, offers, options }: RelicView, revision: number): boolean {
  const { speed } = usePace();
  const [readAt, setReadAt] = useState<number | null>(null);
  // With physical dice, the question that asks for the face shows the stakes again.
  const isAskedAgain = options.physicalDice && offers[0]?.kind === 'roll';
  const isWorthReading =
    question?.passesByItself === true &&
    plays.includes(question.who) &&
    !isTurnStart(question) &&
    !isAskedAgain;
  const time = isWorthReading ? READING_MS[speed] : 0;
  useEffect(() => {
    if (time === 0) return;
    const timer = setTimeout(() => setReadAt(revision), time);
    return () => clearTimeout(timer);
  }, [time, revision]);
  return time > 0 && readAt !== revision;
}
