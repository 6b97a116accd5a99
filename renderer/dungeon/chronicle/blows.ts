import type { Message } from '../../../shared/core/message.ts';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Line } from './lines.ts';

/** One line of the chronicle. That of an attack holds all that came of it. */
export interface Entry extends Line {
  sums?: Line[];
}

const keys = (names: string): Set<string> => new Set(names.split(/\s+/).map((name) => `log.${name}`));

const ATTACKS = keys('attacks attacksArea');
const MISSES = keys('miss outOfRange feared bashMisses unseen noVictimLeft');
/** What is said once the dice are final, before any wound. */
const RECKONING = new Set([...MISSES, ...keys('fearPaid surgesBuy inRange damageSum')]);
const SUMS = new Set([
  ...RECKONING,
  ...keys(`aimCancelsDodge bossDodges rerolls fatigueDie playsFeat featWorks featFails notAsked steps easySteps
    surgeThreat invulnerable warded shield shrugsOff wounded falls slain surrenders undying bounty leech
    usesPower fatigueLost orderBroken tokensGained immune`),
]);

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
const has = ({ sums = [] }: Entry, wanted: Set<string>): boolean =>
  sums.some(({ message }) => wanted.has(message.key));
const isReckoned = (blow: Entry): boolean => has(blow, new Set([...MISSES, 'log.damageSum']));

/** It opens the sums of another attack than this one, which a hero's first strike had interrupted. */
function isAnothers(blow: Entry, { key, params }: Message): boolean {
  if (!RECKONING.has(key) || !isReckoned(blow)) return false;
  const { target } = blow.message.params ?? {};
  return target === undefined ? params?.who === undefined : !isSame(params?.who, target);
}

/** A hero who is not asked about a trap or a guard, or plays a card or a power in their turn, does so outside any attack. */
function comesAfter(blow: Entry, { key, params }: Message): boolean {
  if (!isReckoned(blow)) return false;
  if (key === 'log.notAsked') return params?.topic === 'guard';
  if (key === 'log.usesPower' || key === 'log.fatigueLost')
    return has(blow, new Set([...MISSES, 'log.wounded']));
  const isOnHero = has(blow, keys('steps easySteps'));
  return key === 'log.playsFeat' && (!isOnHero || has(blow, keys('wounded')));
}

/** Puts the sums of each attack under the line that announces it. */
export function foldBlows(lines: readonly Line[]): Entry[] {
  const entries: Entry[] = [];
  // The attacks that may yet be told more of, the latest last.
  let open: Entry[] = [];
  for (const line of lines) {
    const { key } = line.message;
    const latest = open.at(-1);
    if (latest && open.length > 1 && isAnothers(latest, line.message)) open.pop();
    const blow = open.at(-1);
    if (blow && SUMS.has(key) && !comesAfter(blow, line.message)) {
      blow.sums?.push(line);
      const isAttackerSlain = (other: Entry): boolean =>
        key === 'log.slain' && isSame(other.message.params?.who, line.message.params?.who);
      open = open.filter((other) => other === blow || !isAttackerSlain(other));
    } else {
      const entry: Entry = ATTACKS.has(key) ? { ...line, sums: [] } : line;
      open = line.kind === 'heading' ? [] : open.filter((other) => !isReckoned(other));
      if (entry.sums) open.push(entry);
      entries.push(entry);
    }
  }
  return entries;
}

export interface Result {
  isMiss: boolean;
  wounds: number;
  slain: number;
  fallen: number;
  /** The names of the cards that were played. */
  feats: LocalText[];
}

export function resultOf({ sums = [] }: Entry): Result {
  const all = (key: string): Message[] => sums.flatMap(({ message }) => (message.key === key ? message : []));
  return {
    isMiss: sums.some(({ message }) => MISSES.has(message.key)) && all('log.damageSum').length === 0,
    wounds: all('log.wounded').reduce((sum, { params }) => sum + Number(params?.amount), 0),
    slain: all('log.slain').length,
    fallen: all('log.falls').length,
    feats: all('log.playsFeat').flatMap(({ params }) =>
      typeof params?.feat === 'object' ? [params.feat] : [],
    ),
  };
}
