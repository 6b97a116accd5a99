import { isDeepStrictEqual } from 'node:util';
import type { Campaign, RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import type { Newer } from '../../../../../shared/routes/campaign.ts';
import type { Transcript } from '../../../../store/transcripts.ts';

/** Two computers' clocks need not agree, so which side is newer is read from what each has lived through. */

export function together(...parts: Newer[]): Newer {
  const [first = 'same', ...others] = new Set(parts.filter((part) => part !== 'same'));
  return others.length > 0 ? 'both' : first;
}

function newerCount(here: number, file: number): Newer {
  if (here === file) return 'same';
  return here > file ? 'here' : 'file';
}

/** A history is newer than another only if it holds all of it. */
function newerHistory(here: readonly unknown[], file: readonly unknown[]): Newer {
  const shared = Math.min(here.length, file.length);
  const agree = isDeepStrictEqual(here.slice(0, shared), file.slice(0, shared));
  return agree ? newerCount(here.length, file.length) : 'both';
}

function historyOf({ firstState, steps, position }: Transcript): unknown[] {
  return [firstState, ...steps.slice(1, position + 1).map(({ patch }) => patch)];
}

export const newerGame = (here: Transcript, file: Transcript): Newer =>
  newerHistory(historyOf(here), historyOf(file));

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
  const played = together(
    ...TALLIES.map((tally) => newerCount(here.career[tally], file.career[tally])),
    newerCount(here.level, file.level),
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
