import type { Count, Effect, Goal, Scope } from '../vocabulary.ts';
import { type CardData, type Draft, deck, gain, named } from './build.ts';

function mission(names: string, icon: string, goal: Goal, ...reward: Effect[]): Draft {
  return { ...named(names, icon), type: 'mission', goal, reward };
}

const beat = (on: Scope, n: number): Goal => ({ to: 'beat', on, n });
const visit = (...spaces: string[]): Goal => ({ to: 'visit', spaces });
const hold = (what: Count, n: number): Goal => ({ to: 'hold', what, n });

export const missions: CardData[] = deck('mission', 'base', [
  mission(
    'Break the Raiders | Briser les pillards',
    'mailed-fist',
    beat('strength', 1),
    gain('influence', 2),
  ),
  mission('Silence a Voice | Faire taire une voix', 'silenced', beat('willpower', 1), gain('power')),
  mission('Catch a Thief | Prendre un voleur', 'handcuffs', beat('cunning', 1), gain('influence', 2)),
  mission('Scrap Quota | Quota de ferraille', 'cogsplosion', beat('strength', 2), gain('strength')),
  mission('Exorcism | Exorcisme', 'holy-symbol', beat('willpower', 2), gain('willpower')),
  mission('Unmask the Network | Démasquer le réseau', 'mesh-network', beat('cunning', 2), gain('cunning')),
  mission('Patrol | Patrouille', 'radar-sweep', beat('any', 2), gain('life')),
  mission('Show of Force | Démonstration de force', 'conqueror', beat('any', 2), gain('influence', 3)),
  mission('Clear the Lanes | Dégager les routes', 'crosshair', beat('any', 3), gain('wargear')),
  mission('Prove Yourself | Faire ses preuves', 'medal', { to: 'pass', n: 1 }, gain('influence')),
  mission('Trial by Ordeal | Ordalie', 'fire-ring', { to: 'pass', n: 2 }, gain('worst')),
  mission(
    'Escort the Pilgrims | Escorter les pèlerins',
    'three-friends',
    visit('sanctuary'),
    gain('life', 2),
  ),
  mission(
    'Collect a Shipment | Réceptionner une livraison',
    'cargo-crate',
    visit('armoury'),
    gain('influence', 3),
  ),
  mission('Consult the Seers | Consulter les voyantes', 'crystal-ball', visit('oracle'), gain('power')),
  mission('Meet an Informer | Voir un indicateur', 'conversation', visit('freeport'), gain('influence', 2)),
  mission('Survey the Ice | Sonder les glaces', 'telescope', visit('rime', 'comet-farm'), gain('power')),
  mission('Relieve the Garrison | Relever la garnison', 'bunker', visit('redoubt', 'cinder'), gain('life')),
  mission(
    'Find the Lost Probe | Retrouver la sonde',
    'spoutnik',
    visit('wreckfield', 'driftmoor'),
    gain('wargear'),
  ),
  mission(
    'Take Samples | Prélever des échantillons',
    'test-tubes',
    visit('verdigris', 'brine'),
    gain('influence', 2),
  ),
  mission(
    'Scout the Deep Lanes | Reconnaître les routes profondes',
    'compass',
    visit('observatory', 'hermitage', 'rift-gate', 'still-pool'),
    gain('level'),
  ),
  mission('Raise Funds | Lever des fonds', 'coins-pile', hold('influence', 7), gain('power')),
  mission('Gather Evidence | Réunir des preuves', 'trophies-shelf', hold('trophy', 6), gain('influence', 2)),
  mission('Outfit the Expedition | Équiper l’expédition', 'backpack', hold('asset', 3), gain('life')),
  mission('Fighting Fit | Bon pour le service', 'heart-beats', hold('life', 7), gain('influence', 2)),
]);
