import { gain, MISS_TURN, test } from '../content/core/build.ts';
import { relicPack } from '../content/core-pack.ts';
import { type Card, SHARED_DECKS } from '../content/schema.ts';
import { ATTRIBUTES } from '../content/vocabulary.ts';
import { faceDown, JORY, KING, PRINCE, Table } from './table.ts';

const MOST_ANSWERS = 12;
const FOES = ['furnace-brute', 'mirror-twin', 'glass-mantis', 'foundry-colossus'];
const PRIZES = {
  red: 'cargo-mule',
  blue: 'memory-prism',
  yellow: 'stolen-star-chart',
  orange: 'signet-of-office',
};

/** Ways to play: how the dice fall, how strong everyone is, and which end of the choices is taken. */
const MANNERS = [[1, 5], [5, 1], [2], [3], [4], [6, 1]].flatMap((dice) =>
  [5, 11].flatMap((might) => [0, -1].map((end) => ({ dice, might, end }))),
);

const isNemesisOwn = ({ deck }: Card): boolean => !SHARED_DECKS.includes(deck);
const holderOf = (card: Card): number => (card.deck === 'imperium' || isNemesisOwn(card) ? KING : PRINCE);

/** Everyone has something of each kind to lose, and room to gain. */
function richTable(pack, card: Card, { dice, might }): Table {
  const sheets = ['prince-casimir', 'jory-tallow', isNemesisOwn(card) ? card.deck : 'the-rust-king'];
  const table = new Table({ pack, sheets }).loadDice(dice);
  for (const who of [PRINCE, JORY]) {
    table.give(who, 'sealed-orders', 'sealed-orders', 'sealed-orders').set(who, {
      attributes: { strength: might, willpower: might, cunning: might },
      life: 8,
      influence: 20,
      hand: ['propaganda'],
      trophies: ['siege-automaton'],
      corruption: faceDown(card.type === 'corruption' ? 4 : 1),
      affiliations: ['fleet', 'guild', 'watch'],
    });
  }
  const attributes = Object.entries(table.at(KING).attributes).map(([name, value]) => [name, value && might]);
  table.set(KING, {
    attributes: Object.fromEntries(attributes),
    life: 8,
    infamy: 10,
    space: 'echo',
    trophies: ['tax-collector'],
  });
  return table.set(JORY, { space: 'hive' }).give(KING, 'sealed-orders').stack(sheets[2], 'sealed-orders');
}

/** Brings the card into the game as its type would arrive. */
function introduce(table: Table, card: Card): void {
  const { id, type, deck, goal } = card;
  const who = holderOf(card);
  if (isNemesisOwn(card))
    table
      .stack(deck, id)
      .suffer(KING, [gain('nemesisCard')])
      .stack(deck, 'sealed-orders');
  else if (type === 'power') table.at(who).hand.push(id);
  else if (type === 'champion') table.at(who).champions.push(id);
  else if (type === 'mission') table.set(who, { mission: { card: id, progress: goal.n ? goal.n - 1 : 0 } });
  else if (type === 'corruption')
    table
      .give(who, 'jump-pack')
      .stack(deck, id)
      .suffer(who, [gain('corruption')]);
  else if (type === 'asset') table.give(who, id);
  else table.lay('rime', id).land(who, 'rime');
}

/** Every moment at which a card in play could matter. */
function occasionsFor(card: Card): ((table: Table) => void)[] {
  const who = holderOf(card);
  const fights =
    who === KING
      ? [
          (table) => table.lay('brine', 'drop-commandos').land(KING, 'brine'),
          (table) => table.land(KING, 'hive').pick('attack:1'),
          (table) => table.set(KING, { space: 'nocturne' }).land(PRINCE, 'echo'),
        ]
      : FOES.map((foe) => (table) => table.lay('brine', foe).land(who, 'brine'));
  return [
    () => {},
    (table) => table.suffer(who === KING ? JORY : KING, [MISS_TURN]),
    ...fights,
    ...card.icons.map((colour) => (table) => {
      const { id } = relicPack.spaces.find(({ icons }) => icons.join() === colour);
      table.stack(colour, PRIZES[colour], PRIZES[colour]).lay(id, card.id).land(PRINCE, id);
    }),
    ...ATTRIBUTES.map((on) => (table) => table.suffer(who, [test(on, 9, [])])),
    (table) => table.suffer(who, [gain('level')]),
    (table) => table.land(who, card.goal?.spaces?.[0] ?? 'rime'),
  ];
}

/** Answers until the turn is over, using the card whenever it can be, and notes all that is seen. */
function playOut(table: Table, card: Card, end: number, seen: unknown[], stopsAt: string[]): void {
  const { who } = table.state.turn;
  for (let answers = 0; answers < MOST_ANSWERS; answers++) {
    const { offers, players } = table.view;
    seen.push(
      players,
      offers.map(({ id, odds }) => [id, odds]),
    );
    if (table.state.result || table.state.turn.who !== who || stopsAt.includes(table.asking)) return;
    const use = offers.find((offer) => offer.card === card.id && ['boost', 'play'].includes(offer.kind));
    const others = offers.filter(({ kind }) => !['die', 'boost', 'play'].includes(kind));
    table.pick((use ?? others.at(end)).id);
  }
}

/** An asset that changes nothing, to be lost or drawn. */
const FILLER = { ...relicPack.cards.find(({ id }) => id === 'cargo-mule'), id: 'sealed-orders', traits: [] };

/** Each trial plays the card in one situation, and gives everything that the table saw. */
export function trialsOf(card: Card): (() => string)[] {
  const pack = {
    ...relicPack,
    cards: [FILLER, ...relicPack.cards.map((other) => (other.id === card.id ? card : other))],
  };
  return MANNERS.flatMap((manner) =>
    occasionsFor(card).map((occasion) => () => {
      const table = richTable(pack, card, manner);
      const seen = [];
      introduce(table, card);
      playOut(table, card, manner.end, seen, ['move', 'trophies', 'endTurn']);
      occasion(table);
      playOut(table, card, manner.end, seen, ['destination', 'trophies', 'endTurn']);
      return JSON.stringify([seen, table.events]);
    }),
  );
}
