import { botSetup } from '../../../../shared/relic/bots/setup.ts';
import { relicGame } from '../../../../shared/relic/game.ts';
import { playedSteps, withPeople } from '../../../../shared/relic/testing/play.ts';
import { addFixture } from '../../../testing/fixture-file.ts';

const ROUND = 8;

function midBattle(): string {
  const { state } = [...playedSteps(withPeople(botSetup(3, 1)), 1)].find(
    ({ state: { round, question } }) => round >= ROUND && question?.prompt.key === 'relic.ask.dice',
  );
  return `${JSON.stringify(state)}\n`;
}

export const makeRelicFixtures = (): Promise<void> =>
  addFixture(`main/features/relic/fixtures/state-${relicGame.stateVersion}.mid-battle.json`, midBattle);
