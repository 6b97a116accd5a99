import type { Message } from '../../../core/message.ts';
import { message } from '../../model/messages/index.ts';
import type { OverlordButton } from '../../model/quest-state.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Handlers } from '../handlers/handler.ts';
import { fire } from '../triggers.ts';
import { allHold } from './conditions.ts';
import { triggersAt } from './moments.ts';

export function settleButtons(state: DungeonState): void {
  for (const [index, trigger] of triggersAt(state, 'button')) {
    const buttons = state.buttons ?? [];
    const shown = !state.firedTriggers.includes(index) && allHold(trigger.if, { state, actor: null });
    const known = buttons.find((button) => button.trigger === index);
    if (shown === (known?.shown ?? false)) continue;
    const { name = state.setup.scenario.title, cost = 0 } = trigger;
    state.buttons = known
      ? buttons.with(buttons.indexOf(known), { ...known, shown })
      : [...buttons, { trigger: index, name, cost, shown, pressedIn: null }];
  }
}

function refusePress(state: DungeonState, button: OverlordButton | undefined): Message | null {
  if (!button?.shown) return message('refuse.noButton');
  if (button.pressedIn === state.round) return message('refuse.oncePerRound');
  return button.cost > state.threat ? message('refuse.buttonCost', { cost: button.cost }) : null;
}

/** An overlord with no monster left to play is waited for while this holds. */
export const mayPressButton = (state: DungeonState): boolean =>
  state.buttons?.some((button) => !refusePress(state, button)) ?? false;

export const buttons: Handlers<'pressButton'> = {
  pressButton: {
    side: () => 'overlord',
    refuse: (state, { button }) => refusePress(state, state.buttons?.[button]),
    perform(step, { button: place }) {
      const { state } = step;
      const button = state.buttons?.[place];
      const trigger = button && state.setup.scenario.triggers[button.trigger];
      if (!button || !trigger) return;
      state.buttons = state.buttons?.with(place, { ...button, pressedIn: state.round });
      state.threat -= button.cost;
      step.log('log.presses', { name: button.name, cost: button.cost });
      fire(step, trigger, button.trigger, null);
    },
  },
};
