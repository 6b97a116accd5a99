import { Chart } from '../../e2e/player/chart.ts';
import { standing } from '../../e2e/player/look.ts';
import { approach, type Tactics } from '../../e2e/player/tactics.ts';
import { once } from '../../shared/core/memo.ts';
import { SHIPPED } from '../games.ts';
import { atOverlordsTurn, BRAWL, END_OF_GALLERY, GALLERY } from '../pace/scenes.ts';
import { type Contender, opening, type Sitting, sitDown } from '../pace/sittings.ts';
import { atMost, atMostTimesPeer, check, type Row } from '../row.ts';

const SEEDS = [1, 2, 3];

type Sittings = Record<Contender, Sitting[]>;

async function overSeeds(play: (contender: Contender, seed: number) => Promise<Sitting>): Promise<Sittings> {
  const sittings: Sittings = { ours: [], peer: [] };
  for (const seed of SEEDS) {
    for (const contender of ['ours', 'peer'] as const) sittings[contender].push(await play(contender, seed));
  }
  return sittings;
}

const total = (sittings: Sitting[], count: (sitting: Sitting) => number): number =>
  sittings.reduce((sum, sitting) => sum + count(sitting), 0);

/** Ours for each seed, then the peer's. */
const listed = ({ ours, peer }: Sittings, read: (sitting: Sitting) => number | string | undefined): string =>
  `${ours.map(read).join(', ')} against ${peer.map(read).join(', ')}`;

const wholeGames = once(() =>
  overSeeds((contender, seed) => sitDown(contender, opening(contender, SHIPPED, 2, seed))),
);

const brawls = once(() =>
  overSeeds((contender, seed) =>
    sitDown(contender, atOverlordsTurn(opening(contender, BRAWL, 4, seed)), ({ round }) => round > 1),
  ),
);

async function walk(contender: Contender): Promise<number> {
  const heroes: Tactics = (look, hero) => approach(look, hero, new Chart(look), [END_OF_GALLERY]);
  const { gestures, end } = await sitDown(
    contender,
    opening(contender, GALLERY, 4, 1),
    ({ round }) => round > 3,
    {
      heroes,
      party: () => END_OF_GALLERY,
    },
  );
  const distances = new Chart(end).distancesTo([END_OF_GALLERY]);
  const isThere = standing(end, 'heroes').every(({ cell }) => (distances.get(cell) ?? Infinity) <= 2);
  check(
    isThere && end.round === 4,
    `The party of ${contender} is not at the end of the gallery after three rounds.`,
  );
  return gestures;
}

export const rows: Row[] = [
  {
    name: 'pace: The Drowned Bell, played to its end over three seeds',
    unit: 'gestures a round',
    target: atMostTimesPeer(0.5),
    async measure() {
      const games = await wholeGames();
      const perRound = (sittings: Sitting[]): number =>
        total(sittings, ({ gestures }) => gestures) / total(sittings, ({ end }) => end.round);
      return {
        ours: perRound(games.ours),
        peer: perRound(games.peer),
        notes: {
          gestures: listed(games, ({ gestures }) => gestures),
          'of which answers': listed(games, ({ questions }) => questions),
          'of which drags of the map': listed(games, ({ pans }) => pans),
          rounds: listed(games, ({ end }) => end.round),
          winners: listed(games, ({ end }) => end.winner),
        },
      };
    },
  },
  {
    name: 'pace: an overlord’s turn of eight monsters in a fight, the worst of three seeds',
    unit: 'gestures',
    target: atMost(10),
    async measure() {
      const turns = await brawls();
      const most = (sittings: Sitting[]): number => Math.max(...sittings.map(({ gestures }) => gestures));
      const notes = {
        gestures: listed(turns, ({ gestures }) => gestures),
        'of which answers, the heroes’ included': listed(turns, ({ questions }) => questions),
        attacks: listed(turns, ({ stops }) => stops.attacks),
      };
      return { ours: most(turns.ours), peer: most(turns.peer), notes };
    },
  },
  {
    name: 'pace: three rounds of walking, four heroes',
    unit: 'gestures',
    target: atMost(3),
    measure: async () => ({ ours: await walk('ours'), peer: await walk('peer') }),
  },
  {
    name: 'pace: monster attacks that stop for a feat, of those that one could be played against',
    unit: '%',
    target: atMost(25),
    async measure() {
      const [games, turns] = [await wholeGames(), await brawls()];
      const [ours, peer] = [
        [...games.ours, ...turns.ours],
        [...games.peer, ...turns.peer],
      ];
      const [stopped, opposable] = [
        total(ours, ({ stops }) => stops.stopped),
        total(ours, ({ stops }) => stops.opposable),
      ];
      const unasked = total(ours, ({ stops }) => stops.fellUnasked);
      check(opposable > 0, 'No feat could be played against any attack.');
      check(unasked === 0, `${unasked} heroes fell to an attack for which no feat was offered.`);
      return {
        ours: (100 * stopped) / opposable,
        peer: (100 * total(peer, ({ stops }) => stops.stopped)) / total(peer, ({ stops }) => stops.opposable),
        notes: {
          'monster attacks': total(ours, ({ stops }) => stops.attacks),
          'of which a feat could be played against': opposable,
          'of which stopped': stopped,
          'heroes felled by those': total(ours, ({ stops }) => stops.fell),
          'of which unasked': unasked,
        },
      };
    },
  },
];
