import type { Message } from '../../../core/message.ts';
import { type Place, placeAt, type Size } from '../../../grid/footprint.ts';
import { isExplored } from '../../board/ground.ts';
import { heroCard, itemCard } from '../../model/cards.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure, Hero } from '../../model/state.ts';
import { dealFeats } from '../feats/deal.ts';
import { fitsBeside } from '../figures/equipment.ts';
import { fall, removeMonster, slay } from '../figures/life.ts';
import { nearestFree } from '../figures/placement.ts';
import { setDown } from '../figures/set-down.ts';
import { newHero, spawn } from '../figures/spawn.ts';
import {
  cardOf,
  cellsOf,
  figureById,
  heroById,
  isHero,
  isStanding,
  maxFatigueOf,
  nameOf,
  partyMember,
  sizeOf,
} from '../figures/stats.ts';
import { setTokens } from '../figures/tokens.ts';
import type { Handlers } from '../handlers/handler.ts';
import { MAX_HEROES } from '../party.ts';
import { noteBroken } from '../quest/object-fates.ts';
import type { Step } from '../step.ts';
import { dropOrphanedQuestion } from './flow.ts';
import { TOOL } from './tool.ts';

const refuseFigure = (state: DungeonState, { figureId }: { figureId: string }): Message | null =>
  figureById(state, figureId) ? null : message('refuse.noFigure');

function refusePlace(state: DungeonState, size: Size, place: Place, exceptId: string | null): Message | null {
  if (!isExplored(state, place.cell)) return message('refuse.notExplored');
  return nearestFree(state, size, place, exceptId) ? null : message('refuse.noRoom');
}

function removeHero(state: DungeonState, { id }: Hero): void {
  state.heroes = state.heroes.filter((hero) => hero.id !== id);
  state.escorts = state.escorts.filter((escort) => escort.id !== id);
  state.bots = { ...state.bots, heroes: state.bots.heroes.filter((other) => other !== id) };
}

/** Life past the maximum raises it, and taking that life back lowers it again. */
function fitMaxLife(figure: Figure, life: number): void {
  const isUnhurt = figure.life === figure.maxLife;
  if (life > figure.maxLife) figure.ownMaxLife ??= figure.maxLife;
  const least = isUnhurt ? (figure.ownMaxLife ?? figure.maxLife) : figure.maxLife;
  figure.maxLife = Math.max(least, life);
}

function setLife(step: Step, figure: Figure, life: number): void {
  const wasStanding = isStanding(figure);
  fitMaxLife(figure, life);
  figure.life = life;
  step.sightChanged = true;
  if (!isHero(figure)) slay(step, figure, null);
  else if (wasStanding && life === 0) fall(step, figure);
  dropOrphanedQuestion(step);
}

export const refereeFigures: Handlers<`referee.${'moveFigure' | 'addMonster' | 'addHero' | 'removeFigure' | 'setStat' | 'setToken' | 'giveItem'}`> =
  {
    'referee.moveFigure': {
      ...TOOL,
      refuse(state, { figureId, to }) {
        const figure = figureById(state, figureId);
        return figure ? refusePlace(state, sizeOf(state, figure), to, figureId) : message('refuse.noFigure');
      },
      perform(step, { figureId, to }) {
        const { state } = step;
        const figure = figureById(state, figureId);
        const place = figure && nearestFree(state, sizeOf(state, figure), to, figureId);
        if (!figure || !place) return;
        step.log('log.referee.moves', { who: nameOf(state, figure) });
        if (isHero(figure)) figure.inside = null;
        setDown(step, figure, place, 'placed');
      },
    },

    'referee.addMonster': {
      ...TOOL,
      refuse(state, { kind, at }) {
        const size = state.setup.pack.monsters.find(({ id }) => id === kind)?.size;
        return size
          ? refusePlace(state, size, placeAt(at), null)
          : message('refuse.unknownContent', { id: kind });
      },
      perform(step, { kind, master, at }) {
        const monster = spawn(step, { kind, master }, placeAt(at));
        if (monster) step.log('log.referee.adds', { who: nameOf(step.state, monster) });
      },
    },

    'referee.addHero': {
      ...TOOL,
      refuse(state, { hero, at }) {
        const card = state.setup.pack.heroes.find(({ id }) => id === hero);
        if (!card) return message('refuse.unknownContent', { id: hero });
        if (heroById(state, hero)) return message('refuse.heroTwice', { who: card.name });
        if (state.heroes.length >= MAX_HEROES) return message('refuse.partySize');
        return refusePlace(state, [1, 1], placeAt(at), null);
      },
      perform(step, command) {
        const { state } = step;
        const place = nearestFree(state, [1, 1], placeAt(command.at), null);
        if (!place) return;
        const hero = newHero(
          state,
          { hero: command.hero, items: heroCard(state.setup.pack, command.hero).kit },
          place,
        );
        state.heroes.push(hero);
        step.queue(...dealFeats(step, [hero]));
        step.sightChanged = true;
        const cue = { kind: 'appear', figureId: hero.id, cells: cellsOf(state, hero) } as const;
        step.log('log.referee.adds', { who: nameOf(state, hero) }, cue);
      },
    },

    'referee.removeFigure': {
      ...TOOL,
      refuse(state, command) {
        const isLastHero = state.heroes.every(({ id }) => id === command.figureId);
        return isLastHero ? message('refuse.lastHero') : refuseFigure(state, command);
      },
      perform(step, { figureId }) {
        const { state } = step;
        const figure = figureById(state, figureId);
        if (!figure) return;
        step.log('log.referee.removes', { who: nameOf(state, figure) });
        if (isHero(figure)) removeHero(state, figure);
        else removeMonster(step, figure);
        // An object that the quest waits on must not simply cease to be.
        if (!isHero(figure)) noteBroken(step, figure, null);
        state.suspended = state.suspended.filter((turn) => turn.figureId !== figureId);
        step.sightChanged = true;
        dropOrphanedQuestion(step);
      },
    },

    'referee.setStat': {
      ...TOOL,
      refuse(state, command) {
        const hero = heroById(state, command.figureId);
        if (!hero)
          return (
            refuseFigure(state, command) ?? (command.stat === 'life' ? null : message('refuse.heroesOnly'))
          );
        const most = maxFatigueOf(state, hero);
        return command.stat === 'fatigue' && command.value > most
          ? message('refuse.tooMuchFatigue', { most })
          : null;
      },
      perform(step, { figureId, stat, value }) {
        const figure = figureById(step.state, figureId);
        if (!figure) return;
        step.log('log.referee.stat', { who: nameOf(step.state, figure), stat, value });
        if (stat === 'life') setLife(step, figure, value);
        else if (isHero(figure)) figure[stat] = value;
      },
    },

    'referee.setToken': {
      ...TOOL,
      refuse: refuseFigure,
      perform(step, { figureId, token, value }) {
        const figure = figureById(step.state, figureId);
        if (!figure) return;
        setTokens(figure, token, value);
        step.log('log.referee.tokens', { who: nameOf(step.state, figure), token, value });
      },
    },

    'referee.giveItem': {
      ...TOOL,
      refuse(state, { figureId, item }) {
        if (!partyMember(state, figureId)) return message('refuse.heroesOnly');
        return state.setup.pack.items.some(({ id }) => id === item)
          ? null
          : message('refuse.unknownContent', { id: item });
      },
      perform(step, command) {
        const { state } = step;
        const hero = heroById(state, command.figureId);
        if (!hero) return;
        const item = itemCard(state.setup.pack, command.item);
        const equipped = fitsBeside(state.setup.pack, cardOf(state, hero.id), hero.items, item);
        hero.items = [...hero.items, { id: item.id, equipped, exhausted: false }];
        state.deck = state.deck.filter((id) => id !== item.id);
        state.discards = state.discards.filter((id) => id !== item.id);
        step.log('log.referee.gives', { who: nameOf(state, hero), item: item.name });
        step.queue({ kind: 'pack.trim', figureId: hero.id });
      },
    },
  };
