import { spaceOf } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import { message } from '../messages/index.ts';
import type { Player, RelicState } from '../state.ts';
import { choice, type Step } from '../step.ts';
import type { Phase, Resolvers, TaskOf } from '../tasks.ts';
import { noteVisit } from './missions.ts';

export function skipTo(state: RelicState, who: number, phase: Phase): void {
  if (state.turn?.who === who) Object.assign(state.turn, { phase, begun: false });
}

/** Moves a piece along a path, whose last space is where it stops. */
export function walk(step: Step, player: Player, path: string[]): void {
  const space = spaceOf(step.state, path.at(-1) ?? '');
  const cue = { kind: 'move' as const, who: player.id, path: [player.space ?? space.id, ...path] };
  player.space = space.id;
  step.tell(player, 'relic.log.moves', { space: space.name }, cue);
}

export const place = (step: Step, player: Player, space: string): void => walk(step, player, [space]);

/** The new space is not resolved, and nor is the rest of the old one. */
function goTo(step: Step, { who, space }: TaskOf<'goTo'>): void {
  const { state } = step;
  const player = step.player(who);
  place(step, player, space);
  noteVisit(state, player);
  player.stalled = spaceOf(state, space).tier === 'palace';
  if (state.turn?.phase !== 'experience') skipTo(state, who, 'experience');
}

const isOnRings = ({ tier }: Space): boolean => tier === 'outer' || tier === 'middle';

function offerJumps(step: Step, who: number, spaces: Space[], source?: string): void {
  const choices = spaces.map(({ id, name }) =>
    choice('jump', message('relic.offer.name', { name }), [{ do: 'goTo', who, space: id }], { space: id }),
  );
  step.ask(who, message('relic.ask.teleport'), choices, source);
}

export const travelResolvers: Resolvers<Step, 'goTo' | 'teleport' | 'ascend' | 'skipTo'> = {
  goTo,
  teleport: (step, { who, source }) =>
    offerJumps(step, who, step.state.pack.spaces.filter(isOnRings), source),
  ascend(step, { who }) {
    const { spaces, affiliations } = step.state.pack;
    const holdsAll = step.player(who).affiliations.length === affiliations.length;
    const isDeep = ({ next }: Space): boolean => next.some((id) => spaceOf(step.state, id).tier === 'centre');
    offerJumps(
      step,
      who,
      spaces.filter((space) => isOnRings(space) || (holdsAll && isDeep(space))),
    );
  },
  skipTo: (step, { who, phase }) => skipTo(step.state, who, phase),
};
