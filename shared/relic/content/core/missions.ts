import type { Count, Effect, Goal, Scope } from '../vocabulary.ts';
import { type CardData, type Draft, deck, gain, type NameId, named } from './build.ts';

function mission(id: NameId, icon: string, goal: Goal, ...reward: Effect[]): Draft {
  return { ...named(id, icon), type: 'mission', goal, reward };
}

const beat = (on: Scope, n: number): Goal => ({ to: 'beat', on, n });
const visit = (...spaces: string[]): Goal => ({ to: 'visit', spaces });
const hold = (what: Count, n: number): Goal => ({ to: 'hold', what, n });

export const missions: CardData[] = deck('mission', 'base', [
  mission('break-the-raiders', 'mailed-fist', beat('strength', 1), gain('influence', 2)),
  mission('silence-a-voice', 'silenced', beat('willpower', 1), gain('power')),
  mission('catch-a-thief', 'handcuffs', beat('cunning', 1), gain('influence', 2)),
  mission('scrap-quota', 'cogsplosion', beat('strength', 2), gain('strength')),
  mission('exorcism', 'holy-symbol', beat('willpower', 2), gain('willpower')),
  mission('unmask-the-network', 'mesh-network', beat('cunning', 2), gain('cunning')),
  mission('patrol', 'radar-sweep', beat('any', 2), gain('life')),
  mission('show-of-force', 'conqueror', beat('any', 2), gain('influence', 3)),
  mission('clear-the-lanes', 'crosshair', beat('any', 3), gain('wargear')),
  mission('prove-yourself', 'medal', { to: 'pass', n: 1 }, gain('influence')),
  mission('trial-by-ordeal', 'fire-ring', { to: 'pass', n: 2 }, gain('worst')),
  mission('escort-the-pilgrims', 'three-friends', visit('sanctuary'), gain('life', 2)),
  mission('collect-a-shipment', 'cargo-crate', visit('armoury'), gain('influence', 3)),
  mission('consult-the-seers', 'crystal-ball', visit('oracle'), gain('power')),
  mission('meet-an-informer', 'conversation', visit('freeport'), gain('influence', 2)),
  mission('survey-the-ice', 'telescope', visit('rime', 'comet-farm'), gain('power')),
  mission('relieve-the-garrison', 'bunker', visit('redoubt', 'cinder'), gain('life')),
  mission('find-the-lost-probe', 'spoutnik', visit('wreckfield', 'driftmoor'), gain('wargear')),
  mission('take-samples', 'test-tubes', visit('verdigris', 'brine'), gain('influence', 2)),
  mission(
    'scout-the-deep-lanes',
    'compass',
    visit('observatory', 'hermitage', 'rift-gate', 'still-pool'),
    gain('level'),
  ),
  mission('raise-funds', 'coins-pile', hold('influence', 7), gain('power')),
  mission('gather-evidence', 'trophies-shelf', hold('trophy', 6), gain('influence', 2)),
  mission('outfit-the-expedition', 'backpack', hold('asset', 3), gain('life')),
  mission('fighting-fit', 'heart-beats', hold('life', 7), gain('influence', 2)),
]);
