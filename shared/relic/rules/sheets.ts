import { randomBelow } from '../../core/random.ts';
import { FIGURES } from '../content/figures.ts';
import { cardOf, sheetOf } from '../content/lookup.ts';
import { message } from '../messages/index.ts';
import type { Player } from '../state.ts';
import { choice, type Step } from '../step.ts';
import type { Resolvers, Task, TaskOf } from '../tasks.ts';
import { drawSeveral } from './decks.ts';
import { addAsset } from './hand.ts';
import { nameOf } from './players.ts';
import { limitsOf } from './traits.ts';

const SHEETS_DEALT = 2;

/** Ten sheets do not give six characters two each, so the last seat is dealt from those declined. */
function drawSheet(step: Step, { role }: Player): string {
  const { state } = step;
  const ofRole = (ids: readonly string[]): string[] => ids.filter((id) => sheetOf(state, id).role === role);
  const from = ofRole(state.unusedSheets).length > 0 ? 'unusedSheets' : 'declinedSheets';
  const sheets = ofRole(state[from]);
  const sheet = sheets[randomBelow(state, sheets.length)] ?? '';
  state[from] = state[from].filter((id) => id !== sheet);
  step.reveal();
  return sheet;
}

/** R2.3 and R2.4. A character who replaces another keeps the cards and tokens that were left (R8.2). */
function takeSheet(step: Step, { who, sheet: id, declined }: TaskOf<'sheet.take'>): void {
  const { state } = step;
  const player = step.player(who);
  const { name, attributes, life, start, items, affiliation } = sheetOf(state, id);
  const isFirst = player.sheet === null;
  step.events.push(message('relic.log.sheet', { who: nameOf(state, player), sheet: name }));
  state.declinedSheets = [...state.declinedSheets, ...declined];
  Object.assign(player, { sheet: id, attributes: { ...attributes }, life, level: 0, space: start });
  if (player.role === 'nemesis') return;
  player.influence = FIGURES.startingInfluence;
  for (const item of items) addAsset(player, cardOf(state, item));
  if (state.options.halls && affiliation && !player.affiliations.includes(affiliation)) {
    player.affiliations.push(affiliation);
  }
  player.hand = drawSeveral(step, 'power', limitsOf(state, player).power).map((card) => card.id);
  step.tell(player, 'relic.log.startsWith', { influence: player.influence, n: player.hand.length });
  if (isFirst) step.queue(who, [{ do: 'newMission' }]);
}

export const sheetResolvers: Resolvers<Step, Extract<Task['do'], `sheet.${string}`>> = {
  'sheet.offer'(step, { who }) {
    const dealt = Array.from({ length: SHEETS_DEALT }, () => drawSheet(step, step.player(who)));
    const choices = dealt.map((sheet) => {
      const label = message('relic.offer.name', { name: sheetOf(step.state, sheet).name });
      const declined = dealt.filter((other) => other !== sheet);
      return choice('sheet', label, [{ do: 'sheet.take', who, sheet, declined }], { sheet });
    });
    step.ask(who, message('relic.ask.sheet'), choices);
  },
  'sheet.take': takeSheet,
  'sheet.replace'(step, { who }) {
    step.queue(who, [{ do: 'sheet.take', sheet: drawSheet(step, step.player(who)), declined: [] }]);
  },
};
