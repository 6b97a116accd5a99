import { formatText } from '../../../shared/core/format.ts';
import type { Message } from '../../../shared/core/message.ts';
import { LANGUAGES, type Phrase } from '../../../shared/core/text.ts';
import { hostMessages } from '../../../shared/host-messages.ts';

type Patterns = Record<string, Phrase>;

const others = import.meta.glob<Patterns>('../../../shared/**/*.messages.ts', {
  eager: true,
  import: 'messages',
});
const patterns: Patterns = Object.assign({}, hostMessages, ...Object.values(others));

/** A line that lacks one of its values would break the screen that shows it, at every launch. */
export function canBeWorded({ key, params }: Message): boolean {
  const pattern = patterns[key];
  // A key with no pattern is shown as it is.
  if (!pattern) return /^[\w.-]+$/.test(key);
  try {
    for (const language of LANGUAGES) formatText(pattern, language, params);
    return true;
  } catch {
    return false;
  }
}
