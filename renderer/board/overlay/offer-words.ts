import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { boardWords } from '../../locales/board.ts';
import type { Words } from '../../locales/language.tsx';

/** What an offer costs and how far it strikes, in a few words each. */
export function termsOf({ command, route, line, refusal }: Offer, { t }: Words): string[] {
  const isWalkAlone = command.type === 'move' || command.type === 'attack';
  return [
    route?.cost && t(isWalkAlone ? boardWords.movement : boardWords.movementInAll, { count: route.cost }),
    route?.fatigue && t(boardWords.fatigue, { count: route.fatigue }),
    line && !line.blockedAt && (line.range > 1 || refusal) && t(boardWords.range, { count: line.range }),
    route?.risky && t(boardWords.risky),
  ].filter((term) => typeof term === 'string');
}

export function oddsOf({ odds }: Offer, { t }: Words): { value: string; name: string }[] {
  if (!odds) return [];
  return [
    { value: t(boardWords.percent, { share: odds.hit }), name: t(boardWords.toHit) },
    { value: t(boardWords.average, { mean: odds.wounds }), name: t(boardWords.wounds) },
    { value: t(boardWords.percent, { share: odds.kill }), name: t(boardWords.toKill) },
  ];
}

export function offerLabel(offer: Offer, words: Words): string {
  const odds = oddsOf(offer, words).map(({ value, name }) => `${value} ${name}`);
  return [words.say(offer.label), ...termsOf(offer, words), ...odds].join(', ');
}
