import { dungeonGame } from '../game.ts';
import type { Command } from '../model/commands.ts';
import { type Scenario, scenarioSchema } from '../model/scenario/schema.ts';
import { withActionsChanged } from '../model/scenario/trigger-parts.ts';
import type { DungeonState } from '../model/state.ts';
import { sideToPlay } from '../rules/seats.ts';
import file from './every-trigger.scenario.json';

/** A small quest with each kind of object, and each action that version 2 of the format adds. */
export const everyTrigger: Scenario = scenarioSchema.parse(file);

/** A file on its own can carry no picture. */
export const withoutPictures = (scenario: Scenario): Scenario => ({
  ...scenario,
  triggers: scenario.triggers.map((trigger) =>
    withActionsChanged(trigger, (action) => (action.kind === 'picture' ? null : action)),
  ),
});

/** What a bot would do, but that it also presses each button and uses the lamp once, so that every trigger fires. */
export function questCommand(state: DungeonState, seed: number): Command {
  const view = dungeonGame.view(state, sideToPlay(state));
  const untried = view.offers.find(({ command, refusal, needs }) => {
    if (refusal || needs) return false;
    if (command.type === 'pressButton') return state.buttons?.[command.button]?.pressedIn === null;
    const object = command.type === 'useObject' ? state.objects?.[command.object] : undefined;
    return Boolean(object?.carrierId) && object?.uses === 0;
  });
  return untried?.command ?? dungeonGame.botCommand(view, seed);
}
