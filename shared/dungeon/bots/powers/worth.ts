import { TIERS } from '../../model/content/vocabulary.ts';
import type { PowerAction } from '../../model/powers/actions.ts';
import { type Amount, isMeasured } from '../../model/powers/amounts.ts';
import { ATTACK_NUMBERS } from '../../model/powers/changes.ts';
import type { Clause, Cost } from '../../model/powers/schema.ts';
import { MAX_POWER_DICE } from '../../model/wielding.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { sumOf } from '../choosing.ts';
import { figureIn, foesOf, gap, isUp, sheetOf } from '../figures.ts';

/** What a bot knows as it weighs a power. */
export interface Situation {
  view: DungeonView;
  owner: FigureView;
  /** The attack that it is making or is about to make, if any. */
  attack: { hit: number; isMelee: boolean } | null;
  /** The spaces that a jump to somewhere in sight would save, if it has somewhere to go. */
  shortcut?: () => number;
}

// Worths are in wounds, roughly.
const FATIGUE = 0.35;
const MOVEMENT = 0.1;
const THREAT = 0.25;
const TOKEN = 0.9;
const ATTACK = 3;
const NEAR = 5;
const USUAL_MEASURE = 2;

function sizeOf(amount: Amount | undefined, { view, owner }: Situation): number {
  if (amount === undefined) return 1;
  if (!isMeasured(amount))
    return typeof amount === 'number' ? amount : (amount[TIERS.indexOf(view.tier)] ?? 0);
  return (amount.of === 'maxLife' ? owner.maxLife : USUAL_MEASURE) * (amount.times ?? 1) + (amount.plus ?? 0);
}

const foesWithin = (view: DungeonView, figure: FigureView, spaces: number): number =>
  foesOf(view, figure).filter(({ cells }) => gap(cells, figure.cells) <= spaces).length;

function fatigueLacking(view: DungeonView, figure: FigureView): number {
  const sheet = sheetOf(view, figure);
  return sheet ? sheet.maxFatigue - sheet.fatigue : 0;
}

/** It rolls as many power dice as an attack may have, so one more is of no use to it. */
const hasFullPool = (view: DungeonView, figure: FigureView): boolean =>
  Object.values(sheetOf(view, figure)?.traits ?? {}).some((dice) => dice.length >= MAX_POWER_DICE);

const inAttack = ({ attack }: Situation, worth: number): number => (attack ? attack.hit * worth : 0);

const inDefence = ({ view }: Situation, figure: FigureView, rank: number): number =>
  0.25 * rank * Math.min(3, foesWithin(view, figure, NEAR));

/** Cards that seldom decide a fight. */
export const SLIGHT_FEATS = ['rest', 'movement', 'drainThreat'];

/** An Advance that has not moved may become a Battle, and a Battle with nobody left to strike an Advance. */
export function betterAction({
  view,
  owner,
}: Pick<Situation, 'view' | 'owner'>): 'battle' | 'advance' | null {
  const { turn } = view;
  const seesFoe = (): boolean =>
    foesOf(view, owner).some(({ cells }) => cells.some((cell) => view.sight?.includes(cell)));
  if (turn?.action === 'advance' && turn.attacks === 0 && turn.movement >= owner.speed && seesFoe())
    return 'battle';
  return turn?.action === 'battle' && turn.attacks === 1 && !seesFoe() ? 'advance' : null;
}

type Worths = {
  [Kind in PowerAction['kind']]?: (
    action: Extract<PowerAction, { kind: Kind }>,
    figure: FigureView,
    situation: Situation,
  ) => number;
};

/** What each action is worth to the figure that it is done to. A kind that is left out is worth nothing. */
const WORTHS: Worths = {
  heal: ({ amount }, { life, maxLife }, situation) => Math.min(sizeOf(amount, situation), maxLife - life),
  wound: ({ amount }, { life }, situation) => -Math.min(sizeOf(amount, situation), life),
  fatigue: ({ by }, figure, situation) =>
    FATIGUE * Math.min(sizeOf(by, situation), fatigueLacking(situation.view, figure)),
  rest: (_, figure, { view }) => FATIGUE * fatigueLacking(view, figure),
  tokens: ({ amount }, _, situation) => -TOKEN * sizeOf(amount, situation),
  shed: ({ amount }, { tokens }, situation) =>
    TOKEN *
    Math.min(
      sizeOf(amount, situation),
      sumOf(tokens, ({ count }) => count),
    ),
  threat: ({ by }, { side }, situation) => THREAT * sizeOf(by, situation) * (side === 'overlord' ? 1 : -1),
  movement: ({ amount }, _, situation) => (situation.attack ? 0 : MOVEMENT * sizeOf(amount, situation)),
  teleport: (_, __, { shortcut }) => MOVEMENT * (shortcut?.() ?? 0),
  vanish: (_, figure, { view }) => (figure.life * 2 <= figure.maxLife ? foesWithin(view, figure, NEAR) : 0),
  strike: () => ATTACK,
  strikeWith: () => ATTACK,
  familiarBreath: () => ATTACK,
  bestFaces: () => ATTACK,
  breakCurse: () => 2 * ATTACK,
  tokensOnHit: ({ amount }, _, situation) => TOKEN * sizeOf(amount, situation),
  switchAction: (_, __, situation) => (betterAction(situation) ? 1 : 0),
  changePotion: (_, figure, { view }) =>
    Number(
      sheetOf(view, figure)?.items.some(
        ({ item, equipped }) => equipped && item.potion && item.potion !== 'healing',
      ),
    ),
  handOver: (_, figure, { view, owner }) =>
    Number(!figure.escort && hasFullPool(view, owner) && !hasFullPool(view, figure)),
  tradeFeat: (_, figure, { view }) =>
    Number(sheetOf(view, figure)?.feats.hand?.some(({ does }) => SLIGHT_FEATS.includes(does.kind))),
  add({ to, amount }, figure, situation) {
    const size = sizeOf(amount, situation);
    if (to === 'armour') return inDefence(situation, figure, size);
    return ATTACK_NUMBERS.some((number) => number === to) ? inAttack(situation, 0.7 * size) : 0;
  },
  gain: ({ abilities }, figure, situation) =>
    sumOf(Object.entries(abilities), ([id, rank]) => {
      const size = sizeOf(rank, situation);
      if (id === 'sweep')
        return situation.attack?.isMelee
          ? inAttack(situation, ATTACK * (foesWithin(situation.view, figure, 1) - 1))
          : 0;
      return DEFENCES.includes(id) ? inDefence(situation, figure, size) : inAttack(situation, 0.7 * size);
    }),
  trait: ({ trait }, _, { attack }) => (trait === 'aims' && attack ? ATTACK * (1.15 - attack.hit) : 0),
  reroll: (_, __, situation) => inAttack(situation, 0.4),
};

const DEFENCES = ['armour', 'aura', 'fear', 'ghost', 'ironskin', 'regeneration', 'shadowcloak', 'stealth'];

/** An item that is used up, or a use that does not come back soon, is kept for when it tells. */
function priceOf(
  { fatigue = 0, movement = 0, life = 0, threat = 0, discard }: Cost,
  { owner }: Situation,
): number {
  const perLife = owner.life * 3 > owner.maxLife * 2 ? 0.8 : ATTACK;
  return FATIGUE * fatigue + MOVEMENT * movement + perLife * life + THREAT * threat + (discard ? ATTACK : 0);
}

function figuresUnder({ whom }: Clause, { view, owner }: Situation): FigureView[] {
  if (!whom || whom.kind === 'self') return [owner];
  if (whom.kind !== 'group') {
    const { attackerId, victims = [] } = view.attack ?? {};
    const other = figureIn(view, attackerId === owner.id ? victims[0] : attackerId);
    return other ? [other] : [];
  }
  const isOfSide = ({ side }: FigureView): boolean =>
    ({
      allies: side === owner.side,
      enemies: side !== owner.side,
      heroes: side === 'heroes',
      monsters: side !== 'heroes',
      all: true,
    })[whom.side];
  return view.figures.filter(
    (figure) =>
      isUp(figure) &&
      isOfSide(figure) &&
      (figure.id === owner.id ? whom.withSelf : gap(figure.cells, owner.cells) <= (whom.within ?? Infinity)),
  );
}

function worthOn(figure: FigureView, { does }: Clause, situation: Situation): number {
  const worth = sumOf(does, (action) => {
    const weigh = WORTHS[action.kind] as
      | ((...terms: [PowerAction, FigureView, Situation]) => number)
      | undefined;
    return weigh?.(action, figure, situation) || 0;
  });
  return figure.side === situation.owner.side ? worth : -worth;
}

/** What using a clause is worth to its owner, less its cost. `known` is the worth that the rules have worked out. */
export function clauseWorth(
  clause: Clause,
  situation: Situation,
  { picked, known }: { picked?: FigureView | undefined; known?: number | undefined } = {},
): number {
  const worths = (picked ? [picked] : figuresUnder(clause, situation)).map((figure) =>
    worthOn(figure, clause, situation),
  );
  const picks = clause.whom?.kind === 'group' && clause.whom.pick;
  const gain = known ?? (picks ? Math.max(0, ...worths) : sumOf(worths, (worth) => worth));
  return gain - priceOf(clause.cost ?? {}, situation) - (clause.limit === 'game' ? 1 : 0);
}
