import { pathText } from '../../../../files/problem.ts';
import { readScenario } from '../../../authoring/scenario/read.ts';
import { corePack } from '../../content/core-pack.ts';

const text = (en: string) => ({ en });

export const ROOM = { name: text('Room') };
export const BOSS = { kind: 'beastman', at: [7, 0], boss: 'chief' };
export const DOOR = { id: 'gate', from: [4, 1], to: [4, 2] };
export const KEY = { id: 'iron', name: text('Iron key'), colour: '#888888' };

/** Two rooms, joined by a door in the middle row. Being a tutorial, it needs no treasure. */
export const SAMPLE = {
  formatVersion: 1,
  id: 'sample',
  version: '1',
  title: { en: 'Sample', fr: 'L’œuvre de l’été' },
  author: 'Tests',
  licence: 'MIT',
  levels: { min: 1, max: 1 },
  summary: text('Two rooms.'),
  tutorial: true,
  story: { intro: text('In.'), victory: text('Won.'), defeat: text('Lost.') },
  floor: ['aaa..bbb', 'aaaabbbb', 'aaa..bbb'],
  tiles: { a: ROOM, b: ROOM },
  start: [
    [0, 0],
    [0, 1],
    [0, 2],
    [1, 1],
  ],
  doors: [DOOR],
  monsters: [BOSS],
  bosses: { chief: { name: text('Chief') } },
  objectives: [{ text: text('Slay the chief'), goal: { kind: 'slay', boss: 'chief' } }],
};

export const sampleText = (changes: object = {}): string =>
  JSON.stringify({ ...SAMPLE, ...changes }, null, 2);

export function read(file: string | Uint8Array) {
  return readScenario(typeof file === 'string' ? new TextEncoder().encode(file) : file, corePack);
}

/** Each problem of the sample once changed, as in "offFloor at traps[0].at". */
export function faultsWith(changes: object): string[] {
  return read(sampleText(changes)).problems.map(({ severity, cause, path }) => {
    const fault = `${cause.code} at ${pathText(path)}`;
    return severity === 'warning' ? `warning: ${fault}` : fault;
  });
}

export function trigger(head: object, action: object = { kind: 'threat', by: 1 }): object {
  // biome-ignore lint/suspicious/noThenProperty: the file format's own key
  return { ...head, then: [action] };
}
