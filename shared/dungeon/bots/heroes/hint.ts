import { footprint } from '../../../grid/footprint.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonView, Offer } from '../../view/schema.ts';
import { figureIn, sheetOf } from '../figures.ts';
import { type Errand, errandFor } from './errands.ts';
import { heroCommand } from './index.ts';
import { Outlook } from './outlook.ts';
import { Party } from './party.ts';

export type HintReason =
  | Errand['kind']
  | 'retreat'
  | 'first'
  | 'quarry'
  | 'finishOff'
  | 'worst'
  | 'order'
  | 'drink'
  | 'gear'
  | 'give'
  | 'power'
  | 'spent'
  | 'escort';

/** What a bot would do in a person's place, as an offer that can be shown and taken, and why. */
export interface Hint {
  offer: Offer;
  reason: HintReason;
}

const LIKELY = 0.5;

/** What tells one offer from another of its type, leaving out how it is paid for and walked to. */
function gistOf(view: DungeonView, command: Command): string {
  if (command.type === 'move') return `move ${command.path?.at(-1)?.cell}`;
  if (command.type === 'attack' && !command.area) {
    const victim = view.figures.find(
      ({ side, cells }) => side === 'overlord' && cells.includes(command.target),
    );
    return `attack ${victim?.id} ${command.weapon}`;
  }
  const keys = Object.keys(command).filter((key) => key !== 'path' && key !== 'declare');
  return JSON.stringify(command, keys.sort());
}

const endOf = (command: Command): number | undefined =>
  'path' in command ? command.path?.at(-1)?.cell : undefined;

/** The view's offer that is most like the command, with the command's own walk. */
function offerFor(view: DungeonView, command: Command): Offer | undefined {
  const gist = gistOf(view, command);
  const alike = view.offers.filter((offer) => gistOf(view, offer.command) === gist);
  const exact = alike.find((offer) => !offer.refusal && endOf(offer.command) === endOf(command));
  const [nearest = exact] = exact ? [] : alike;
  if (!nearest) return undefined;
  const { label, icon, cells, figureId, victims, area, line, odds } = nearest;
  const path = ('path' in command && command.path) || [];
  const walk = view.offers.find(
    (offer) => offer.command.type === 'move' && endOf(offer.command) === endOf(command),
  );
  const route = walk?.route && { ...walk.route, steps: path.map((place) => footprint([1, 1], place)) };
  return { label, icon, cells, figureId, victims, command, route, ...(exact && { area, line, odds }) };
}

function reasonFor(view: DungeonView, { command, figureId, odds }: Offer): HintReason {
  const hero = figureIn(view, view.turn?.figureId);
  const sheet = hero && sheetOf(view, hero);
  if (command.type === 'activate') return 'first';
  if (command.type === 'endTurn') return 'spent';
  if (!hero || !sheet) return 'escort';
  if (command.type === 'drink' || command.type === 'give') return command.type;
  if (command.type === 'equip') return 'gear';
  if (command.type === 'order' && command.order !== 'revive') return 'order';
  if (command.type === 'playFeat' || command.type === 'usePower' || command.type === 'useAbility')
    return 'power';
  if (command.type === 'attack') {
    if (view.objectives.some((objective) => !objective.done && objective.figureId === figureId))
      return 'quarry';
    return (odds?.kill ?? 0) >= LIKELY ? 'finishOff' : 'worst';
  }
  const party = new Party(view);
  const errand = errandFor(party, hero);
  return new Outlook(party, hero, sheet, errand).isFallingBack ? 'retreat' : errand.kind;
}

/** It reads only the view that the person has. Null while there is nothing for the heroes to decide but a question. */
export function hintFor(view: DungeonView): Hint | null {
  const isChoosing = view.offers.some(
    ({ command }) => command.type === 'activate' || command.type === 'endTurn',
  );
  if (!view.mayAct || view.waitingFor !== 'heroes' || view.question || !isChoosing) return null;
  const command = heroCommand(view, true);
  const offer = offerFor(view, command);
  return offer ? { offer, reason: reasonFor(view, offer) } : null;
}
