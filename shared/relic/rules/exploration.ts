import { colourOf, isPath } from '../content/lookup.ts';
import { COLOURS, type Colour } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import type { Player } from '../state.ts';
import { choice, type Step } from '../step.ts';
import { tasksFor, type Work } from '../tasks.ts';
import { oddsAgainstPlayer } from './battle.ts';
import { cardsOn, draw, lay } from './decks.ts';
import { opponentsOn } from './foes.ts';
import { isApostate, nameOf, spaceUnder } from './players.ts';

/** Lays a card face up on the player's space. False if that deck has run out. */
export function deal(step: Step, player: Player, deck: string): boolean {
  const { state } = step;
  const space = spaceUnder(state, player).id;
  const card = draw(step, deck);
  if (!card) return false;
  lay(state, space, card.id);
  state.shown = state.lying[space] ?? [];
  const key = deck === 'imperium' ? 'relic.log.drawsImperium' : 'relic.log.draws';
  step.tell(player, key, { card: card.name }, { kind: 'deal', space });
  return true;
}

/** Icons on the cards count too, so one draw can call for another (R6.4). */
export function drawThreats(step: Step, player: Player): void {
  const { state } = step;
  const space = spaceUnder(state, player);
  const spent: Colour[] = [];
  for (;;) {
    const cards = cardsOn(state, space.id);
    const icons = [...space.icons, ...cards.flatMap((card) => card.icons)];
    const isShort = (colour: Colour): boolean =>
      cards.filter((card) => colourOf(card) === colour).length <
      icons.filter((icon) => icon === colour).length;
    const colour = COLOURS.find((each) => !spent.includes(each) && isShort(each));
    if (!colour) return;
    if (!deal(step, player, colour)) spent.push(colour);
  }
}

/** An attack (R10.5, R10.10) or a duel (R9.2) takes the place of exploring and engaging. */
export function beginExploration(step: Step, player: Player): void {
  const { state } = step;
  const who = player.id;
  const space = spaceUnder(state, player);
  if (isPath(space)) return;
  const instead = (work: Work): Work[] => [
    { do: 'skipTo', phase: 'engagement' },
    work,
    { do: 'skipTo', phase: 'experience' },
  ];
  const attacks = opponentsOn(state, player, space.id).map((foe) => {
    const tasks = tasksFor(who, instead({ do: 'battle.player', foe: foe.id }));
    const details = { key: foe.id, odds: oddsAgainstPlayer(state, player, foe) };
    return choice('attack', message('relic.offer.attack', { foe: nameOf(state, foe) }), tasks, details);
  });
  const duels = state.players
    .filter((other) => other !== player && other.space === space.id && other.role === 'character')
    .filter((other) => player.role === 'character' && isApostate(state, other))
    .map((foe) => {
      const tasks = tasksFor(who, instead({ do: 'duel.challenge', foe: foe.id }));
      return choice('duel', message('relic.offer.duel', { foe: nameOf(state, foe) }), tasks, { key: foe.id });
    });
  const explore = choice('explore', message('relic.offer.explore'), [{ do: 'explore', who }], {
    key: space.id,
  });
  step.ask(who, message('relic.ask.company'), [explore, ...attacks, ...duels]);
}
