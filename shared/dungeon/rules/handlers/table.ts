import { message } from '../../model/messages/index.ts';
import type { Options } from '../../model/setup.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import { treasureDeck } from '../explore/loot.ts';
import { activeFigure, partyMember } from '../figures/stats.ts';
import type { Handlers } from './handler.ts';

const side = (): Side => 'overlord';

/** The other set of treasures, less those that the heroes hold. */
function changeDeck(state: DungeonState, { boxTreasures }: Options): void {
  const deck = treasureDeck(state.setup.pack, state.setup.level, boxTreasures);
  for (const { id } of state.heroes.flatMap(({ items }) => items)) {
    if (deck.includes(id)) deck.splice(deck.indexOf(id), 1);
  }
  state.deck = deck;
  state.discards = [];
}

/** How the game is played, and by whom. */
export const table: Handlers<'setOptions' | 'setBots' | 'lend'> = {
  setOptions: {
    side,
    anytime: true,
    needs: 'host',
    perform(step, { options }) {
      if (Boolean(options.boxTreasures) !== Boolean(step.state.options.boxTreasures))
        changeDeck(step.state, options);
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
