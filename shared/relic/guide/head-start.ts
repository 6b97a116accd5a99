import { cardOf } from '../content/lookup.ts';
import type { Card, Pack } from '../content/schema.ts';
import { COLOURS } from '../content/vocabulary.ts';
import { deckOf, discard, pullOut } from '../rules/decks.ts';
import type { RelicSetup } from '../setup.ts';
import type { Step } from '../step.ts';

const [LEARNER, RIVAL] = [0, 1];
const SHEETS = ['wren-halloway', 'doctor-anselm'];
/** Five levels short of the top, one win from the next level, and one win from the third mission. */
const VETERAN = { level: 7, life: 12, influence: 6, attributes: { strength: 6, willpower: 5, cunning: 6 } };
const MISSION = { card: 'patrol', progress: 1 };
const TROPHY = 'furnace-brute';
const WEAK_ENEMY = 3;

/** The guided game: the base board, the introductory scenario, and one gentle rival. */
export const guidedSetup = (pack: Pack): RelicSetup => ({
  pack,
  guided: true,
  scenario: pack.scenarios[0]?.id ?? null,
  seats: SHEETS.map((_, who) => ({ role: 'character', bot: who === RIVAL })),
  options: { nemesis: false, halls: false, sanctuary: false, strength: 'easy' },
});

const isGentle = ({ type, value, icons, penalty }: Card): boolean =>
  type === 'enemy' && value <= WEAK_ENEMY && icons.length + penalty.length === 0;

/** The sheets are given, and the Threat decks keep only their weakest enemies, so that ten minutes are enough. */
export function seatForGuide(step: Step): void {
  const { state } = step;
  for (const colour of COLOURS) {
    const pile = deckOf(state, colour).pile.filter((id) => isGentle(cardOf(state, id)));
    state.decks = { ...state.decks, [colour]: { pile, discards: [] } };
  }
  pullOut(state, cardOf(state, MISSION.card));
  state.unusedSheets = state.unusedSheets.filter((id) => !SHEETS.includes(id));
  for (const [who, sheet] of SHEETS.entries()) step.queue(who, [{ do: 'sheet.take', sheet, declined: [] }]);
  step.queue(LEARNER, [{ do: 'headStart' }]);
}

export function giveHeadStart(step: Step): void {
  const player = step.player(LEARNER);
  if (player.mission) discard(step.state, [player.mission.card]);
  Object.assign(player, VETERAN, {
    attributes: { ...VETERAN.attributes },
    mission: { ...MISSION },
    trophies: [TROPHY],
    completed: [null, null],
  });
  step.tell(player, 'relic.guide.headStart', {
    level: VETERAN.level,
    card: cardOf(step.state, MISSION.card).name,
  });
}
