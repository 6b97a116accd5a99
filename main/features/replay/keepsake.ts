import type { Language } from '../../../shared/core/text.ts';
import { reportProgress } from '../../jobs/progress.ts';
import { keepsakePage } from './keepsake-page.ts';
import { keepsakePicture } from './keepsake-picture.ts';
import type { Recording } from './recording.ts';

/** A game as one page that opens anywhere, or as a picture to post. */
export async function keepsakeOf(
  recording: Recording,
  format: 'html' | 'png',
  language: Language,
): Promise<Uint8Array> {
  const { entry, lastState } = recording;
  const steps = recording.publicSteps();
  const story = entry.replay.story(steps, lastState);
  const sketch = entry.replay.sketch?.(steps, lastState) ?? null;
  reportProgress(2 / 3);
  if (format === 'png') return keepsakePicture(story, sketch, language);
  return new TextEncoder().encode(keepsakePage(story, sketch, language));
}
