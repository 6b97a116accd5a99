import { formatText } from '../../shared/core/format.ts';
import { botSetup } from '../../shared/relic/bots/setup.ts';
import { type MessageKey, relicMessages } from '../../shared/relic/messages/index.ts';
import { MAX_SEATS, MIN_SEATS, refuseSetup } from '../../shared/relic/setup.ts';
import { type Report, WrongUsage } from '../cli/verb.ts';
import type { Flags } from './flags.ts';
import { playBatch } from './pool.ts';
import { ratesOf, reportOn } from './report.ts';
import { countOf } from './tally.ts';
import { tell } from './words.ts';

const USUAL_PLAYERS = 4;

export async function simulateRelic(file: string | undefined, flags: Flags): Promise<Report> {
  const { language, batch, running } = flags;
  if (file !== undefined) throw new WrongUsage(tell('otherGame', language, { name: 'FILE', game: 'relic' }));
  flags.forbid(['heroes', 'party', 'level', 'overlord', 'scenario'], 'relic');
  const players = flags.number('players', MIN_SEATS, MAX_SEATS, USUAL_PLAYERS);
  const nemeses = flags.number('nemeses', 0, MAX_SEATS, 0);
  const refusal = refuseSetup(botSetup(players, nemeses));
  if (refusal)
    throw new WrongUsage(formatText(relicMessages[refusal.key as MessageKey], language, refusal.params));

  const [records = []] = await playBatch(
    { ...batch, trials: [{ game: 'relic' as const, players, nemeses }] },
    running,
  );
  const wins = {
    characterWins: countOf(records, 'characters'),
    nemesisWins: countOf(records, 'nemeses'),
    nobodyWins: countOf(records, 'nobody'),
  };
  const terms = { players, nemeses, seed: batch.seed };
  const { words, intervals } = ratesOf(wins, batch.games, language);
  const lines = [
    tell('relicRun', language, { games: batch.games, ...terms }),
    tell('relicWins', language, words),
  ];
  return reportOn(records, { ...terms, ...wins, intervals }, lines, language);
}
