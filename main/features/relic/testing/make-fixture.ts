import { writeFileSync } from 'node:fs';
import { botSetup } from '../../../../shared/relic/bots/setup.ts';
import { relicGame } from '../../../../shared/relic/game.ts';
import { playedSteps, withPeople } from '../../../../shared/relic/testing/play.ts';

const ROUND = 8;

const { state } = [...playedSteps(withPeople(botSetup(3, 1)), 1)].find(
  ({ state: { round, question } }) => round >= ROUND && question?.prompt.key === 'relic.ask.dice',
);
const path = `main/features/relic/fixtures/state-${relicGame.stateVersion}.mid-battle.json`;
writeFileSync(path, `${JSON.stringify(state)}\n`);
console.log(path);
