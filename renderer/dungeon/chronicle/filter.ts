import type { LocalText } from '../../../shared/core/text.ts';
import { abilityMessages } from '../../../shared/dungeon/model/messages/abilities.ts';
import { combatMessages } from '../../../shared/dungeon/model/messages/combat.ts';
import { exploringMessages } from '../../../shared/dungeon/model/messages/exploring.ts';
import type { Entry } from './blows.ts';
import type { Line } from './lines.ts';

export const KINDS_SHOWN = ['all', 'fights', 'exploring', 'stories'] as const;

/** A kind of line, or the name of the hero whom the lines must concern. */
export type Filter = (typeof KINDS_SHOWN)[number] | LocalText;

const names = ({ message }: Line, name: LocalText): boolean =>
  Object.values(message.params ?? {}).some((value) => JSON.stringify(value) === JSON.stringify(name));

function matches(entry: Entry, filter: Exclude<Filter, 'all'>): boolean {
  const { key } = entry.message;
  if (filter === 'stories') return entry.kind === 'story';
  if (filter === 'exploring') return key in exploringMessages;
  if (filter === 'fights') return key in combatMessages || key in abilityMessages;
  return [entry, ...(entry.sums ?? [])].some((line) => names(line, filter));
}

/** A round's heading stays if something is left under it. */
export function filtered(entries: readonly Entry[], filter: Filter): readonly Entry[] {
  if (filter === 'all') return entries;
  const isRound = (entry: Entry): boolean => entry.message.key === 'heading.round';
  const kept = entries.filter((entry) => isRound(entry) || matches(entry, filter));
  return kept.filter((entry, index) => !isRound(entry) || !isRound(kept[index + 1] ?? entry));
}
