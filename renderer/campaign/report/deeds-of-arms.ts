import type { LocalText } from '../../../shared/core/text.ts';
import type { Report } from '../../../shared/dungeon/campaign/records.ts';
import type { Words } from '../../locales/language.tsx';
import { storyWords } from '../../locales/paper.ts';

/** A scenario in a few sentences: who fought best, who fell, and what was brought home. */
export function deedsOfArms(
  { shares }: Report,
  { t, text, language }: Pick<Words, 't' | 'text' | 'language'>,
): string[] {
  const listed = (named: { name: LocalText }[]): string =>
    new Intl.ListFormat(language).format(named.map(({ name }) => text(name)));
  const kills = Math.max(0, ...shares.map((share) => share.kills));
  const total = shares.reduce((sum, share) => sum + share.kills, 0);
  const champions = shares.filter((share) => share.kills === kills);
  const fallen = shares.filter(({ standing }) => !standing);
  const fighting = {
    names: listed(champions),
    count: champions.length,
    kills,
    total: total > kills ? total : 0,
  };
  return [
    ...(kills > 0 ? [t(storyWords.champion, fighting)] : []),
    fallen.length > 0
      ? t(storyWords.fell, { names: listed(fallen), count: fallen.length })
      : t(storyWords.allStood),
    ...shares
      .filter(({ treasures }) => treasures.length > 0)
      .map(({ name, treasures }) => t(storyWords.treasures, { name, items: listed(treasures) })),
  ];
}
