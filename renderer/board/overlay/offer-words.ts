import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { boardWords } from '../../locales/board.ts';
import type { Words } from '../../locales/language.tsx';
import { activeFigure } from '../offers/spot.ts';
import { namesOf } from './features.ts';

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

export function oddsOf({ odds }: Pick<Offer, 'odds'>, { t }: Words): { value: string; name: string }[] {
  if (!odds) return [];
  return [
    { value: t(boardWords.percent, { share: odds.hit }), name: t(boardWords.toHit) },
    { value: t(boardWords.average, { mean: odds.wounds }), name: t(boardWords.wounds) },
    { value: t(boardWords.percent, { share: odds.kill }), name: t(boardWords.toKill) },
  ];
}

export function offerLabel(offer: Offer, view: DungeonView, words: Words): string {
  const odds = oddsOf(offer, words).map(({ value, name }) => `${value} ${name}`);
  const { foes, friends } = victimsOf(offer, view, words);
  const warnings = [
    offer.reveals && words.t(boardWords.reveals),
    foes && words.t(boardWords.strikes, { names: foes }),
    friends && words.t(boardWords.strikesFriends, { names: friends }),
  ].filter(Boolean);
  return [words.say(offer.label), ...termsOf(offer, words), ...warnings, ...odds].join(', ');
}

/** Whom an attack on several would strike. Friends are told apart, since an area spares nobody. */
export function victimsOf(
  { victims = [], area = [] }: Offer,
  view: DungeonView,
  words: Words,
): { foes: string; friends: string } {
  const isWorthSaying = area.length > 0 || victims.length > 1;
  const side = view.question?.side ?? activeFigure(view)?.side;
  const namesOn = (isFriend: boolean): string =>
    namesOf(
      isWorthSaying ? victims : [],
      view.figures.filter((figure) => (figure.side === side) === isFriend),
      words,
    );
  return { foes: namesOn(false), friends: namesOn(true) };
}
