import { message } from '../../model/messages/index.ts';
import type { Side } from '../../model/vocabulary.ts';
import { activeFigure, partyMember } from '../figures/stats.ts';
import type { Handlers } from './handler.ts';

const side = (): Side => 'overlord';

/** How the game is played, and by whom. */
export const table: Handlers<'setOptions' | 'setBots' | 'lend'> = {
  setOptions: {
    side,
    anytime: true,
    needs: 'host',
    perform(step, { options }) {
      step.state.options = { ...options };
      step.sightChanged = true;
      step.log('log.optionsChanged');
    },
  },

  setBots: {
    side,
    anytime: true,
    needs: 'host',
    refuse: (state, { bots }) =>
      bots.heroes.every((id) => partyMember(state, id)) ? null : message('refuse.noFigure'),
    perform(step, { bots }) {
      step.state.bots = { ...bots };
      step.state.lent = null;
      step.log('log.botsChanged', { overlord: String(bots.overlord !== null), heroes: bots.heroes.length });
    },
  },

  lend: {
    side,
    anytime: true,
    refuse(state, { what }) {
      if (what === 'monster')
        return activeFigure(state)?.side === 'overlord' ? null : message('refuse.pickFigure');
      return state.phase === 'overlord' ? null : message('refuse.notYourTurn', { side: state.phase });
    },
    perform({ state }, { what, strength }) {
      state.lent = { strength, figureId: what === 'monster' ? (state.turn?.figureId ?? null) : null };
    },
  },
};
