import type { CommandOf } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import type { March } from '../../model/shortcuts.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import type { Handlers } from '../../rules/handlers/handler.ts';
import { type Seat, sideToPlay } from '../../rules/seats.ts';
import type { DungeonView } from '../../view/schema.ts';
import { viewOf } from '../../view/view.ts';
import { isEnemyNear } from './enemies.ts';
import { newMarch } from './order.ts';
import { stopMarch } from './run.ts';

const side = (): Side => 'heroes';
/** It concerns no hero in particular, so any of the heroes' seats may give it, whoever is playing. */
const figure = (): string => '';

const marchFor = (state: DungeonState, seat: Seat, { to, searching }: CommandOf<'march'>): March | null =>
  newMarch(viewOf(state, seat), to, searching === true);

export const marchHandlers: Handlers<'march' | 'halt'> = {
  march: {
    side,
    figure,
    refuse(state, command, seat) {
      if (sideToPlay(state) !== 'heroes') return message('refuse.notYourTurn', { side: 'overlord' });
      if (isEnemyNear(viewOf(state, seat))) return message('refuse.enemyNear');
      return marchFor(state, seat, command) ? null : message('refuse.noSafeWay');
    },
    perform(step, command, seat) {
      const { march: current } = step.state;
      const march = marchFor(step.state, seat, command);
      if (!march) return;
      const joins = current?.stopped === null && current.to === march.to;
      const isNew = ({ figureId }: March['members'][number]): boolean =>
        !current?.members.some((member) => member.figureId === figureId);
      step.state.march = joins
        ? { ...current, members: [...current.members, ...march.members.filter(isNew)] }
        : march;
      step.log(joins ? 'log.marchJoined' : 'log.march', { searching: String(march.search !== null) });
    },
  },

  halt: {
    side,
    figure,
    anytime: true,
    refuse: ({ march }) => (march?.stopped === null ? null : message('refuse.noMarch')),
    perform({ state, events }) {
      if (state.march) state.march = stopMarch({ log: (line) => events.push(line) }, state.march, 'halted');
    },
  },
};

export function marchView({ to, search, stopped, members }: March): DungeonView['march'] {
  return { to, searching: search !== null, stopped, figureIds: members.map(({ figureId }) => figureId) };
}
