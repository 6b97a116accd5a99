import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/simulate.ts';
import * as fr from '../../../shared/locales/fr/cli/simulate.ts';
import { simulateDungeon } from '../../simulate/dungeon-run.ts';
import { Flags } from '../../simulate/flags.ts';
import { simulateRelic } from '../../simulate/relic-run.ts';
import type { Verb } from '../verb.ts';

const phrases = catalogue({ en, fr });

export const verb: Verb = {
  operands: ['[FILE]'],
  options: {
    games: 'N',
    seed: 'S',
    threads: 'T',
    heroes: 'K',
    party: 'ID,ID',
    level: 'L',
    overlord: 'easy|normal|hard|classic|random',
    scenario: 'ID',
    game: 'dungeon|relic',
    players: 'K',
    nemeses: 'M',
  },
  does: phrases.verb.does,
  async run([file], language, given) {
    const flags = new Flags(given, language);
    const game = flags.oneOf('game', ['dungeon', 'relic'], given.game ?? 'dungeon');
    return game === 'relic' ? simulateRelic(file, flags) : simulateDungeon(file, flags);
  },
};
