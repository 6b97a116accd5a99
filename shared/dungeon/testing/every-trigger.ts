import { type Scenario, scenarioSchema } from '../model/scenario/schema.ts';
import { withActionsChanged } from '../model/scenario/trigger-parts.ts';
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
