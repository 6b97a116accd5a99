import { isDeepStrictEqual } from 'node:util';
import type { Campaign, RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import type { Newer } from '../../../../../shared/routes/archive.ts';
import { newerCount, newerHistory, together } from '../../../archive/newer.ts';

/** `games` says the same of the games that either side has under way. */
export function newerCampaign(here: Campaign, file: Campaign, games: Newer): Newer {
  const newer = together(
    newerHistory(here.reports, file.reports),
    newerHistory(here.chronicle, file.chronicle),
    games,
  );
  return newer === 'same' && !isDeepStrictEqual(here, file) ? 'both' : newer;
}

/** None of these ever goes down. */
const TALLIES = ['scenarios', 'victories', 'kills', 'falls'] as const;

/** The cards follow the content in use, and are no progress. */
const withoutCards = ({ cards: _, ...hero }: RosterHero): object => hero;

/** `otherwise` serves where they differ only by dealings in town, which a hero's record does not date. */
export function newerHero(here: RosterHero, file: RosterHero, otherwise: Newer = 'both'): Newer {
  if (isDeepStrictEqual(withoutCards(here), withoutCards(file))) return 'same';
  const corrected = newerCount(here.corrections ?? 0, file.corrections ?? 0);
  const played = together(
    ...TALLIES.map((tally) => newerCount(here.career[tally], file.career[tally])),
    // A correction may have lowered the level.
    corrected === 'same' ? newerCount(here.level, file.level) : corrected,
  );
  if (played !== 'same') {
    const buried = newerCount(Number(here.fate === 'buried'), Number(file.fate === 'buried'));
    return together(played, buried);
  }
  if (here.fate === file.fate) return otherwise;
  // A fallen hero is either brought back or laid to rest.
  if (here.fate === 'fallen') return 'file';
  return file.fate === 'fallen' ? 'here' : 'both';
}

function gamesOf(heroId: string, campaigns: readonly Campaign[]): string[] {
  return campaigns
    .flatMap(({ reports }) => reports)
    .filter(({ shares }) => shares.some((share) => share.heroId === heroId))
    .map(({ saveId }) => saveId);
}

/** Whether each side has played this hero in a scenario that the other knows nothing of. */
export function havePartedWays(
  here: { hero: RosterHero; campaigns: readonly Campaign[] },
  file: { hero: RosterHero; campaign: Campaign },
): boolean {
  const playedHere = gamesOf(here.hero.id, here.campaigns);
  const playedThere = gamesOf(file.hero.id, [file.campaign]);
  const news = playedThere.filter((id) => !playedHere.includes(id)).length;
  return (
    news > 0 &&
    playedHere.some((id) => !playedThere.includes(id)) &&
    here.hero.career.scenarios > file.hero.career.scenarios - news
  );
}
