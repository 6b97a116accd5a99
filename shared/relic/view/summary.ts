import type { Message } from '../../core/message.ts';
import { isSameText, type LocalText } from '../../core/text.ts';
import { message } from '../messages/index.ts';

export const isAbout = ({ params }: Message, name: LocalText): boolean =>
  typeof params?.who === 'object' && isSameText(params.who, name);

/** The log, cut before each heading. */
export function turnsIn(events: readonly Message[]): Message[][] {
  const turns: Message[][] = [];
  for (const event of events) {
    if (turns.length === 0 || event.key.startsWith('relic.heading.')) turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

const SIGNS: Record<string, number> = {
  'relic.log.gain': 1,
  'relic.log.lose': -1,
  'relic.log.pays': -1,
  'relic.log.forfeits': -1,
};
const KEPT_WHOLE =
  /^relic\.(result\.|ruling\.|log\.(vanquished|routed|corrupted|eliminated|missionDone|missesTurn)$)/;
const ABOUT_THE_TABLE =
  /^(log\.host\.|relic\.log\.(botTakesOver|personTakesOver|autoPass|physicalDice|strength)$)/;
const TOLD_OF_OTHERS = /^relic\.log\.(gain|lose|forfeits|corruption|discards|leaves|willMissTurn)$/;

/** One player's turn in a few words: where it went, whom it fought, its net gains, and what it did to others. */
export function summaryOf(name: LocalText, events: readonly Message[]): Message[] {
  const deeds: Message[] = [];
  const sentences: Message[] = [];
  const net = new Map<string, number>();
  const count = (what: string, n: number): unknown => net.set(what, (net.get(what) ?? 0) + n);
  let foe: LocalText | string | number = '';
  for (const event of events) {
    const { key, params = {} } = event;
    const sign = SIGNS[key];
    if (KEPT_WHOLE.test(key) || ABOUT_THE_TABLE.test(key)) sentences.push(event);
    else if (!isAbout(event, name)) sentences.push(...(TOLD_OF_OTHERS.test(key) ? [event] : []));
    else if (sign) count(String(params.what ?? 'influence'), sign * Number(params.n));
    else if (key === 'relic.log.level') count('level', 1);
    else if (key === 'relic.log.corruption') count('corruption', 1);
    else if (key === 'relic.log.moves') deeds.push(message('relic.brief.moves', params));
    else if (/\.(takes|joins|champion)$/.test(key)) deeds.push(message('relic.brief.takes', params));
    else if (/\.(fights|attacks)$/.test(key)) foe = params.foe ?? '';
    else if (key === 'relic.log.battle') deeds.push(message('relic.brief.battle', { ...params, foe }));
  }
  const changes = [...net]
    .filter(([, n]) => n !== 0)
    .map(([what, n]) => message(n > 0 ? 'relic.brief.gain' : 'relic.brief.lose', { what, n: Math.abs(n) }));
  return [...deeds, ...changes, ...sentences];
}
