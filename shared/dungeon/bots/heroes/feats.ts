import { areTouching } from '../../board/board.ts';
import type { Command } from '../../model/commands.ts';
import type { Feat } from '../../model/content/feat-schema.ts';
import type { DungeonView, FigureView, Offer } from '../../view/schema.ts';
import { figureIn, gap, monstersIn } from '../figures.ts';
import { openOffers } from '../turn.ts';
import type { Outlook } from './outlook.ts';
import type { Plan } from './plans.ts';

const CROWD = 2;
const NEAR = 6;

/** Cards are dealt once (V1.6), so they are kept for a boss, a master, a crowd or a hero in trouble. */
function isSerious(view: DungeonView, hero: FigureView): boolean {
  const near = monstersIn(view).filter(({ cells }) => gap(cells, hero.cells) <= NEAR);
  const isHurt = hero.life * 2 <= hero.maxLife;
  return near.length >= (isHurt ? 1 : CROWD) || near.some(({ rank }) => rank !== 'normal');
}

function isJustOutOfReach({ party, scene }: Outlook): boolean {
  const { turn } = party.view;
  if (turn?.declares !== true && turn?.attacks === 0) return false;
  return party.monsters.some((monster) => !monster.soaring && scene.rangeTo(scene.here, monster) === 2);
}

function suitsTurn(outlook: Outlook, { strike }: Plan, { does }: Feat): boolean {
  const { party, hero, sheet, scene } = outlook;
  const adjacent = party.monsters.filter(({ cells }) => areTouching(scene.ground, hero.cells, cells)).length;
  const isRacing = party.isHurried && !strike && outlook.distance - outlook.floor > 2 * hero.speed;
  switch (does.kind) {
    case 'drainThreat':
      return party.view.threat.current >= does.threat;
    case 'rest':
      return sheet.fatigue === 0 && strike !== undefined;
    case 'strike':
      return adjacent > 0 && isSerious(party.view, hero);
    case 'movement':
      return isRacing;
    case 'gain':
      if (does.abilities.speed) return isRacing;
      if (does.abilities.sweep) return adjacent > 1 && strike?.way.cost === 0;
      if (does.abilities.reach) return !strike && isJustOutOfReach(outlook);
      return does.lasts === 'round' && outlook.danger(scene.here) > 2 && isSerious(party.view, hero);
    default:
      return false;
  }
}

export function featFirst(outlook: Outlook, plan: Plan): Command | undefined {
  const wanted = (outlook.sheet.feats.hand ?? []).filter(
    (feat) => (feat.when === 'turn' || feat.when === 'turnStart') && suitsTurn(outlook, plan, feat),
  );
  if (wanted.length === 0) return undefined;
  const isWanted = ({ command }: Offer): boolean =>
    command.type === 'playFeat' && wanted.some(({ id }) => id === command.feat);
  return openOffers(outlook.party.view, 'playFeat').find(isWanted)?.command;
}

function suitsRoll({ does }: Feat, plain: Offer | undefined, isGrave: boolean): boolean {
  const addsRange = does.kind === 'gain' && does.abilities.range !== undefined;
  if (plain?.label.key === 'choice.fallShort') return addsRange;
  return !addsRange && isGrave && !plain?.label.params?.kills;
}

/** A card that answers the open question, if this is the time for it. */
export function featAnswer(view: DungeonView, answers: readonly Offer[]): Offer | undefined {
  const hero = figureIn(view, view.question?.figureId);
  const plain = answers.find(({ feat }) => !feat);
  return answers.find(({ feat }) => {
    if (!feat || !hero) return false;
    if (feat.when === 'trap' || feat.when === 'wanderer') return true;
    const isGrave = isSerious(view, hero);
    return feat.when === 'rolled' ? suitsRoll(feat, plain, isGrave) : isGrave;
  });
}
