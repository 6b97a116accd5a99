import { describe, expect, it } from 'vitest';
import { corePack } from '../../../model/content/core-pack.ts';
import { BOSS, DOOR, faultsWith, KEY, trigger } from '../../../model/scenario/testing/sample.ts';

const name = { en: 'Name' };
const aiming = (...goals: object[]) => ({ objectives: goals.map((goal) => ({ text: name, goal })) });
const leverAt = (at: number[]) => ({ levers: [{ id: 'winch', name, at }] });
const onPull = (action: object) => ({ triggers: [trigger({ when: 'leverPulled', of: 'winch' }, action)] });
const ISLAND = { terrain: ['', '......~~', '......~.'] };
const UNREACHABLE = ['unreachableObjective at objectives[0]'];

describe('hazards', () => {
  const wall = { kind: 'crushingWall', at: [5, 0], to: [5, 2] };
  const boulder = { at: [5, 1], heading: 'west' };

  it.each<[string, object]>([
    ['offFloor at traps[0].at', { traps: [{ kind: 'darts', at: [2, 0], to: [4, 1] }] }],
    ['onTerrain at traps[0].at', { traps: [{ kind: 'blades', at: [5, 2], to: [6, 2] }], ...ISLAND }],
    ['trapTooLarge at traps[0]', { traps: [{ kind: 'darts', at: [0, 0], to: [8, 7] }] }],
    ['thickCrushingWall at traps[0]', { traps: [{ ...wall, heading: 'north' }] }],
    ['noRoomToRoll at boulders[0].at', { boulders: [{ ...boulder, at: [3, 1] }] }],
    ['noRoomToRoll at ramps[0].at', { ramps: [{ ...boulder, at: [7, 1] }] }],
    ['overlap at monsters[0].at', { boulders: [{ ...boulder, at: [6, 0] }] }],
    ['warning: idleBoulder at boulders[0]', { boulders: [{ ...boulder, waits: true }] }],
    ['emptyRegion at regions[0]', { regions: [{ id: 'rock', at: [3, 0], to: [4, 0] }] }],
    ['offFloor at levers[0].at', leverAt([3, 0])],
    ['warning: idleLever at levers[0]', leverAt([2, 0])],
  ])('reports %s', (fault, changes) => {
    expect(faultsWith(changes)).toEqual([fault]);
  });

  it('pass when they fit', () => {
    expect(faultsWith({ traps: [{ ...wall, heading: 'east' }] })).toEqual([]);
    expect(faultsWith({ boulders: [boulder], ramps: [{ at: [5, 0], heading: 'south' }] })).toEqual([]);
  });
});

describe('a lever', () => {
  const gate = {
    keys: [KEY],
    doors: [{ ...DOOR, key: 'iron' }],
    ...onPull({ kind: 'openDoor', door: 'gate' }),
  };

  it('opens a locked door only if it is on the near side', () => {
    expect(faultsWith({ ...gate, ...leverAt([2, 0]) })).toEqual([]);
    expect(faultsWith({ ...gate, ...leverAt([6, 0]) })).toEqual([
      'openerLockedAway at doors[0]',
      ...UNREACHABLE,
    ]);
  });

  it.each([
    [null, []],
    ['rubble', ['unreachableTile at tiles.b', ...UNREACHABLE]],
  ])('that turns a moat to %s', (terrain, faults) => {
    const moat = { terrain: ['', '...~'], regions: [{ id: 'moat', at: [3, 1], to: [3, 1] }] };
    const bridge = onPull({ kind: 'terrain', region: 'moat', terrain });
    expect(faultsWith({ ...moat, ...bridge, ...leverAt([2, 0]) })).toEqual(faults);
  });
});

describe('goals', () => {
  it.each<[object, object]>([
    [{ kind: 'lever', lever: 'winch' }, {}],
    [{ kind: 'holdOut', timer: 'dawn' }, onPull({ kind: 'timer', timer: 'dawn', rounds: 3 })],
    [{ kind: 'counter', counter: 'pulls' }, onPull({ kind: 'count', counter: 'pulls' })],
    [
      { kind: 'slay', boss: 'chief' },
      { monsters: [], ...onPull({ kind: 'spawn', monster: 'beastman', at: [6, 0], boss: 'chief' }) },
    ],
  ])('%j needs its lever within reach', (goal, changes) => {
    expect(faultsWith({ ...ISLAND, ...changes, ...aiming(goal), ...leverAt([2, 0]) })).toEqual([]);
    expect(faultsWith({ ...ISLAND, ...changes, ...aiming(goal), ...leverAt([7, 2]) })).toEqual(UNREACHABLE);
  });

  it('need a counter that can rise far enough', () => {
    const counting = (repeat: boolean) => ({
      triggers: [trigger({ when: 'heroFell', repeat }, { kind: 'count', counter: 'falls' })],
      ...aiming({ kind: 'counter', counter: 'falls', atLeast: 2 }),
    });
    expect(faultsWith(counting(true))).toEqual([]);
    expect(faultsWith(counting(false))).toEqual(UNREACHABLE);
  });

  it('need an escorted figure that can walk there', () => {
    const rescue = (at: number[], speed: number) => ({
      escorts: [{ id: 'cook', name, icon: 'cook', at, life: 5, speed }],
      ...aiming({ kind: 'escort', escort: 'cook', tile: 'a' }),
      ...ISLAND,
    });
    expect(faultsWith(rescue([6, 0], 4))).toEqual([]);
    expect(faultsWith(rescue([6, 0], 0))).toEqual(UNREACHABLE);
    expect(faultsWith(rescue([7, 2], 4))).toEqual(UNREACHABLE);
  });

  it('need one place with room for the whole party', () => {
    const gather = { kind: 'gather', region: 'yard' };
    const yardTo = (to: number[]) => ({ regions: [{ id: 'yard', at: [5, 0], to }] });
    expect(faultsWith({ ...yardTo([6, 1]), ...aiming(gather, { kind: 'reach', tile: 'b' }) })).toEqual([]);
    expect(faultsWith({ ...yardTo([5, 2]), ...aiming(gather) })).toEqual([
      'warning: crampedGoal at objectives[0]',
    ]);
    expect(faultsWith({ ...yardTo([6, 1]), ...aiming(gather, { kind: 'reach', tile: 'a' }) })).toEqual([
      'twoPlacesAtOnce at objectives[1]',
    ]);
  });
});

describe('triggers', () => {
  const onOpening = (kind: string, repeat: boolean) =>
    trigger({ when: 'doorOpened', of: 'gate', repeat }, { kind, door: 'gate' });

  it('may not set each other off for ever', () => {
    const slamming = (repeat: boolean) => ({
      triggers: [onOpening('closeDoor', true), onOpening('openDoor', repeat)],
    });
    expect(faultsWith(slamming(true))).toEqual(['triggerLoop at triggers[1]']);
    expect(faultsWith(slamming(false))).toEqual([]);
    expect(faultsWith({ triggers: [onOpening('openDoor', true)] })).toEqual([]);
  });

  it('are 500 at most', () => {
    const many = (count: number) => ({ triggers: Array(count).fill(trigger({ when: 'heroFell' })) });
    expect(faultsWith(many(500))).toEqual([]);
    expect(faultsWith(many(501))).toEqual(['tooManyEntries at triggers']);
  });
});

describe('V2.3: figures', () => {
  it('are short when one tile holds a fourth master beastman', () => {
    const masters = [5, 6].flatMap((x) =>
      [0, 1].map((y) => ({ kind: 'beastman', master: true, at: [x, y] })),
    );
    expect(faultsWith({ monsters: [BOSS, ...masters.slice(1)] })).toEqual([]);
    expect(faultsWith({ monsters: [BOSS, ...masters] })).toEqual(['warning: tooFewFigures at monsters[4]']);
  });

  it('are needed for a wanderer of the scenario’s own', () => {
    const [model] = corePack.monsters;
    const own = (figures: number) => ({
      content: { monsters: [{ ...model, id: 'newt', normal: { ...model.normal, figures } }] },
      wanderers: [{ kind: 'newt' }],
    });
    expect(faultsWith(own(1))).toEqual([]);
    expect(faultsWith(own(0))).toEqual(['warning: noWandererFigure at wanderers[0]']);
  });
});
