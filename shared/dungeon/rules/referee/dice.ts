import type { Message } from '../../../core/message.ts';
import { randomBelow } from '../../../core/random.ts';
import type { RolledDie } from '../../model/events.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState } from '../../model/state.ts';
import { explainRoll, FACES_PER_DIE, layDice, listDice, totalsOf } from '../dice.ts';
import type { Handlers } from '../handlers/handler.ts';
import { TOOL } from './tool.ts';

function facesTold(state: DungeonState, rolled: RolledDie[], secret: string): Message {
  const { miss, unseen, range, damage, surges, enhancements } = totalsOf(state.setup.pack, rolled);
  const dice = listDice(rolled.map(({ die }) => die));
  const totals = { miss: String(miss || unseen), range, damage, surges, enhancements };
  return message('log.referee.rollsDice', { secret, dice, ...totals });
}

/** As in "2d6 + 1d20: 3 + 4 + 17 = 24". */
function rollNumbers(state: DungeonState, numbered: number[], secret: string): Message {
  const sides = numbered.toSorted((a, b) => a - b);
  const faces = sides.map((count) => 1 + randomBelow(state, count));
  const kinds = [...new Set(sides)].map(
    (count) => `${sides.filter((each) => each === count).length}d${count}`,
  );
  return message('log.referee.rollsNumbers', {
    secret,
    dice: kinds.join(' + '),
    faces: faces.length > 1 ? `${faces.join(' + ')} = ` : '',
    total: faces.reduce((sum, face) => sum + face),
  });
}

export const refereeDice: Handlers<'referee.roll'> = {
  'referee.roll': {
    ...TOOL,
    refuse(_state, { dice, numbered, secret }, seat) {
      if (secret && !seat.seesSecrets) return message('refuse.behindCurtain');
      return dice.length + numbered.length === 0 ? message('refuse.noDice') : null;
    },
    perform(step, { dice, numbered, secret }) {
      const { state } = step;
      const rolled = dice.map((die) => ({ die, face: randomBelow(state, FACES_PER_DIE) }));
      const lines = [
        ...(rolled.length > 0 ? [facesTold(state, rolled, String(secret))] : []),
        ...(numbered.length > 0 ? [rollNumbers(state, numbered, String(secret))] : []),
      ];
      // A secret roll exposes nothing, or undoing it would ask the heroes' leave and so tell them of it.
      if (secret) {
        step.events.push(...lines.map((line) => ({ ...line, onlyFor: 'overlord' as const })));
      } else if (state.question) {
        // The dice on the table belong to what is being asked.
        step.events.push(...lines);
        step.exposed = 'roll';
      } else {
        const faces = rolled.map(({ face }) => face);
        layDice(step, { side: 'overlord', title: message('roll.referee'), dice, into: null }, faces);
        for (const line of lines) explainRoll(step, line);
      }
    },
  },
};
