import { derived } from '../../../core/memo.ts';
import { type Cell, cellsAround } from '../../../grid/cell.ts';
import { footprint, isOblong, type Place, placeAt, type Size } from '../../../grid/footprint.ts';
import { areAdjacent, gapBetween, isExplored, layoutIn, trapAt } from '../../board/ground.ts';
import { monsterKind } from '../../model/cards.ts';
import type { EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Hero, Trap } from '../../model/state.ts';
import { isFree, occupants } from '../figures/placement.ts';
import { spawn } from '../figures/spawn.ts';
import { heroesSide, isOnBoard, monsterCard, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { setGoing } from './trap-setting-off.ts';
import { markDetected, removeTrap, specOf } from './traps.ts';

const heroBeside = (state: DungeonState, { cells }: Trap): Hero | undefined =>
  heroesSide(state).find(
    (hero) =>
      isOnBoard(hero) && (cells.includes(hero.place.cell) || areAdjacent(state, [hero.place.cell], cells)),
  );

const ambushesIn = derived((traps: DungeonState['traps']) => traps.filter(({ kind }) => kind === 'ambush'));

/** V8.1. The ambush is marked at once, and springs when its hero has come to a halt. */
export function noticeAmbushes(step: Step): void {
  const { state } = step;
  for (const trap of ambushesIn(state.traps)) {
    const lurks = !trap.detected && trap.cells.every((cell) => isExplored(state, cell));
    if (lurks && heroBeside(state, trap)) markDetected(step, trap);
  }
}

export const dueAmbush = (state: DungeonState): Trap | undefined =>
  ambushesIn(state.traps).find(({ detected }) => detected);

export function springAmbush(step: Step, trap: Trap): void {
  const { state } = step;
  const away = (hero: Hero): number => gapBetween([hero.place.cell], trap.cells);
  const [nearest] = heroesSide(state).toSorted((a, b) => away(a) - away(b));
  if (nearest) setGoing(step, nearest, trap);
}

function placesBeside(state: DungeonState, size: Size, cell: Cell): Place[] {
  const taken = occupants(state, null);
  const turns = isOblong(size) ? [false, true] : [false];
  const beside = cellsAround(cell, Math.max(...size))
    .flatMap((corner) => turns.map((turned) => placeAt(corner, turned)))
    .filter((place) => {
      const base = footprint(size, place);
      return !base.includes(cell) && areAdjacent(state, base, [cell]) && isFree(state, size, place, taken);
    });
  return beside.length > 0 ? beside : [placeAt(cell)];
}

/** The overlord places an ambusher that springs (V8.1), and the searcher one that is found (V8.2). */
export function offerAmbush(step: Step, trap: Trap, searcher: Hero | null): void {
  const { state } = step;
  const spec = specOf(state, trap);
  removeTrap(step, trap);
  if (spec?.kind !== 'ambush') return;
  const { monster, master } = spec;
  const { size } = monsterKind(state.setup.pack, monster);
  const heroCells = state.heroes.filter(isOnBoard).map(({ place }) => place.cell);
  const away = (place: Place): number => gapBetween(footprint(size, place), heroCells);
  const choices = placesBeside(state, size, layoutIn(state).cellOf(spec.at))
    .sort((a, b) => away(a) - away(b))
    .map(
      (to): Choice => ({
        label: message('choice.here'),
        cells: footprint(size, to),
        effects: [{ kind: 'ambush.place', monster, master, to, acts: searcher === null }],
      }),
    );
  const params = { monster: monsterCard(state, { kind: monster, master }).name };
  step.ask(
    searcher
      ? {
          topic: 'ambushFound',
          side: 'heroes',
          figureId: searcher.id,
          prompt: message('ask.ambushFound', params),
        }
      : { topic: 'ambush', side: 'overlord', figureId: null, prompt: message('ask.ambush', params) },
    choices,
  );
}

export function offerFoundAmbush(step: Step, searcher: Hero, cell: Cell): void {
  const trap = trapAt(step.state, cell);
  if (trap) offerAmbush(step, trap, searcher);
}

export function placeAmbusher(
  step: Step,
  { monster: kind, master, to, acts }: EffectOf<'ambush.place'>,
): void {
  const monster = spawn(step, { kind, master }, to);
  if (!monster) return;
  step.log(acts ? 'log.ambusherStrikes' : 'log.ambusherFound', { who: nameOf(step.state, monster) });
  step.queue({ kind: 'wanderer.reclaim', monster: kind, master });
  if (acts) step.queue({ kind: 'turn.begin', figureId: monster.id, arrival: true });
}
