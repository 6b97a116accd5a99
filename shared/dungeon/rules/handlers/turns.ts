import type { Deed } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import { refuseDeed, setAbout } from '../deeds/attempt.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { activeFigure, bossOf, figureById, isEscort, isHero, isStanding, nameOf } from '../figures/stats.ts';
import { playsFigure, sideToPlay } from '../seats.ts';
import { BOSS_TRICK_COST } from '../threat.ts';
import { setTurnsAside } from '../turns/interruption.ts';
import { isTurnSpent } from '../turns/spent.ts';
import { declareAction } from '../turns/turn.ts';
import type { Handler, Handlers } from './handler.ts';

export const deedHandler: Handler<Deed['type']> = {
  side: sideToPlay,
  refuse(state, deed, seat) {
    const actor = activeFigure(state);
    return actor
      ? refuseDeed({ state, actor, seesSecrets: seat.seesSecrets }, deed)
      : message('refuse.pickFigure');
  },
  perform(step, deed) {
    const actor = activeFigure(step.state);
    if (actor) setAbout(step, actor, deed);
  },
};

export const turns: Handlers<'activate' | 'declare' | 'endTurn' | 'endOverlordTurn' | 'bossAim'> = {
  activate: {
    side: sideToPlay,
    figure: ({ figureId }) => figureId,
    refuse(state, { figureId }, seat) {
      const figure = figureById(state, figureId);
      if (!figure) return message('refuse.noFigure');
      const who = nameOf(state, figure);
      const active = activeFigure(state);
      if (!isStanding(figure)) return message('refuse.unconscious', { who });
      if (figure.side !== state.phase) return message('refuse.notYourTurn', { side: state.phase });
      if (isEscort(figure) && speedOf(state, figure) === 0) return message('refuse.heroesOnly');
      if (figure.done) return message('refuse.hasActed', { who });
      if (figure === active) return message('refuse.turnUnderWay', { who });
      if (!active || !state.turn?.committed || state.phase !== 'heroes') return null;
      const mayEnd = playsFigure(state, seat, active.id) && isTurnSpent(state);
      return mayEnd ? null : message('refuse.turnUnderWay', { who: nameOf(state, active) });
    },
    perform(step, { figureId }) {
      setTurnsAside(step.state);
      const { turn } = step.state;
      if (turn?.committed) step.queue({ kind: 'turn.end', figureId: turn.figureId });
      step.queue({ kind: 'turn.begin', figureId, arrival: false });
    },
  },

  declare: {
    side: () => 'heroes',
    refuse({ turn }) {
      if (!turn) return message('refuse.pickFigure');
      return turn.allowance ? message('refuse.alreadyDeclared') : null;
    },
    perform(step, { action }) {
      const hero = activeFigure(step.state);
      if (hero) declareAction(step, hero, action);
    },
  },

  endTurn: {
    side: sideToPlay,
    refuse: ({ turn }) => (turn ? null : message('refuse.pickFigure')),
    perform(step) {
      const { turn } = step.state;
      if (turn) step.queue({ kind: 'turn.end', figureId: turn.figureId });
    },
  },

  endOverlordTurn: {
    side: () => 'overlord',
    refuse: ({ phase }) => (phase === 'overlord' ? null : message('refuse.notYourTurn', { side: phase })),
    perform(step) {
      step.state.overlordPasses = true;
    },
  },

  /** V2.5 */
  bossAim: {
    side: () => 'overlord',
    refuse(state) {
      const boss = activeFigure(state);
      if (!boss || isHero(boss) || !bossOf(state, boss)?.final) return message('refuse.notFinalBoss');
      const who = nameOf(state, boss);
      if (boss.aiming) return message('refuse.alreadyAiming', { who });
      if (!state.turn?.allowance?.attacks) return message('refuse.no.attacks', { who });
      return state.threat < BOSS_TRICK_COST ? message('refuse.noThreat', { cost: BOSS_TRICK_COST }) : null;
    },
    perform(step) {
      const { state } = step;
      const boss = activeFigure(state);
      if (!boss || isHero(boss)) return;
      boss.aiming = true;
      state.threat -= BOSS_TRICK_COST;
      step.log('log.bossAims', { who: nameOf(state, boss), cost: BOSS_TRICK_COST });
    },
  },
};
