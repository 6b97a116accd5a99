import { activeFigure, type Look, standing } from './look.ts';
import type { Intent, Party } from './tactics.ts';

const isHurt = ({ life, maxLife }: { life: number; maxLife: number }): boolean => life <= maxLife / 2;

/** Says with a shortcut, where there is one, what the player would otherwise do figure by figure. */
export class Shortcuts {
  /** The heroes who were last seen with nothing to drink. */
  private readonly dry = new Set<string>();
  /** What has been said once and for all. */
  private readonly said = new Set<string>();

  constructor(private readonly party: Party) {}

  /** In place of the intent that the tactics have given. */
  instead(look: Look, intent: Intent): Intent {
    if (intent.kind === 'answer') return this.isFirstOfItsKind(look) ? { kind: 'standing' } : intent;
    if (look.buttons.includes('distant') && look.phase === 'overlord' && this.once('advance'))
      return { kind: 'letAdvance' };
    const run = ['run', 'accept'].find((name) => look.buttons.includes(name));
    if (run) return { kind: 'button', command: run };
    const hero = activeFigure(look);
    if (hero && intent.kind !== 'drink' && isHurt(hero)) this.dry.add(hero.id);

    const endsTurn = intent.kind === 'button' && intent.command === 'endTurn';
    const next = endsTurn ? look.offers.find(({ type }) => type === 'activate') : undefined;
    const otherwise: Intent = next?.target ? { kind: 'hero', id: next.target } : intent;
    const isWalking = intent.kind === 'button' || (intent.kind === 'offer' && intent.offer.type === 'move');
    const goal = isWalking && look.phase === 'heroes' && !this.needsCare(look) ? this.party(look) : undefined;
    return goal ? { kind: 'march', goal, otherwise } : otherwise;
  }

  /** The player never buys a die or a boss's dodge, always calls the first wanderer, and says so. Feats are left at their default. */
  private isFirstOfItsKind(look: Look): boolean {
    const hero = activeFigure(look);
    if (look.topic === 'bossDodge' || look.topic === 'wanderer') return this.once(look.topic);
    return look.topic === 'spend' && hero?.side === 'heroes' && this.once(`spend ${hero.id}`);
  }

  private once(what: string): boolean {
    const isNew = !this.said.has(what);
    this.said.add(what);
    return isNew;
  }

  private needsCare(look: Look): boolean {
    return standing(look, 'heroes').some((hero) => isHurt(hero) && !this.dry.has(hero.id));
  }
}
