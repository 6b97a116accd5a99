import { isExplored, layoutIn } from '../../board/ground.ts';
import type { CommandOf } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Pin } from '../../model/state.ts';
import type { Handlers } from '../handlers/handler.ts';
import type { Seat } from '../seats.ts';
import { logPrivately, TOOL } from './tool.ts';

const MOST_PINS = 200;

export const isPinKnown = (state: DungeonState, { cell, shown }: Pin): boolean =>
  shown && isExplored(state, cell);

export const pinsFor = (state: DungeonState, seat: Seat): Pin[] =>
  (state.pins ?? []).filter((pin) => seat.seesSecrets || isPinKnown(state, pin));

/** The shared screen leaves a private pin where it is, since it must not know of it. */
const pinsReplaced = (state: DungeonState, { at }: CommandOf<'referee.setPin'>, seat: Seat): Pin[] =>
  pinsFor(state, seat).filter(({ cell }) => cell === at);

/** Pins on the map, and what the referee shows the heroes. No rule reads either. */
export const refereeNotes: Handlers<'referee.setPin' | 'referee.show'> = {
  'referee.setPin': {
    ...TOOL,
    refuse(state, command, seat) {
      const { at, label, shown } = command;
      if (!shown && !seat.seesSecrets) return message('refuse.behindCurtain');
      if (!seat.seesSecrets && !isExplored(state, at)) return message('refuse.notExplored');
      if (!layoutIn(state).tileAt(at)) return message('refuse.notFloor');
      if (pinsReplaced(state, command, seat).length > 0) return null;
      if (label === null) return message('refuse.noChange');
      return pinsFor(state, seat).length < MOST_PINS
        ? null
        : message('refuse.tooManyPins', { limit: MOST_PINS });
    },
    perform(step, command, seat) {
      const { state } = step;
      const { at: cell, label, shown } = command;
      const replaced = pinsReplaced(state, command, seat);
      const pin = label === null ? null : { cell, label, shown };
      state.pins = [...(state.pins ?? []).filter((each) => !replaced.includes(each)), ...(pin ? [pin] : [])];
      if (pin && isPinKnown(state, pin)) {
        step.log('log.referee.pins', { label: pin.label });
        return;
      }
      for (const gone of replaced) {
        if (isPinKnown(state, gone)) step.log('log.referee.unpins', { label: gone.label });
        else if (!pin) logPrivately(step, 'log.referee.unpins', { label: gone.label });
      }
      if (pin) logPrivately(step, 'log.referee.pinsPrivately', { label: pin.label });
    },
  },

  'referee.show': {
    ...TOOL,
    refuse: (_state, { text, picture }) => (text || picture ? null : message('refuse.nothingToShow')),
    perform(step, { title, text, picture }) {
      const { state } = step;
      const shown = state.picturesShown ?? [];
      if (picture && !shown.includes(picture)) state.picturesShown = [...shown, picture];
      step.log('story.shown', { title, ...(text && { text }), ...(picture && { picture }) });
    },
  },
};
