import { simulateDungeon } from '../../simulate/dungeon-run.ts';
import { Flags } from '../../simulate/flags.ts';
import { simulateRelic } from '../../simulate/relic-run.ts';
import type { Verb } from '../verb.ts';

export const verb: Verb = {
  operands: ['[FILE]'],
  options: {
    games: 'N',
    seed: 'S',
    threads: 'T',
    heroes: 'K',
    party: 'ID,ID',
    level: 'L',
    overlord: 'easy|normal|hard|random',
    scenario: 'ID',
    game: 'dungeon|relic',
    players: 'K',
    nemeses: 'M',
  },
  does: { en: 'Lets bots play whole games', fr: 'Fait jouer des parties entières à des automates' },
  async run([file], language, given) {
    const flags = new Flags(given, language);
    const game = flags.oneOf('game', ['dungeon', 'relic'], given.game ?? 'dungeon');
    return game === 'relic' ? simulateRelic(file, flags) : simulateDungeon(file, flags);
  },
};
