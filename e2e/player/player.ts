import type { Page } from '@playwright/test';
import { Hands } from './hands.ts';
import { activeFigure, type Look, lookAt } from './look.ts';
import { fightingOverlord } from './overlord.ts';
import { Shortcuts } from './shortcuts.ts';
import type { Intent, Party, Tactics } from './tactics.ts';

export interface Plan {
  heroes: Tactics;
  /** `fightingOverlord` by default. */
  overlord?: Tactics;
  /** With this, the player uses the shortcuts: it marches the party to where this says, and runs the overlord's turns. */
  party?: Party;
  /** A game that is still going after this round is stuck, and fails. */
  lastRound: number;
  /** Called before each step. */
  watch?(page: Page, look: Look): Promise<void>;
}

function decide(look: Look, { heroes, overlord = fightingOverlord }: Plan): Intent {
  if (look.question) return { kind: 'answer' };
  const figure = activeFigure(look);
  if (!figure) {
    return { kind: 'button', command: look.buttons.includes('activate') ? 'activate' : 'endOverlordTurn' };
  }
  const tactics = figure.side === 'heroes' ? heroes : overlord;
  return tactics(look, figure) ?? { kind: 'button', command: 'endTurn' };
}

function lifeOfHeroes({ figures }: Look): number {
  return figures.filter(({ side }) => side === 'heroes').reduce((sum, { life }) => sum + life, 0);
}

/**
 * Plays both sides of a game in English. It reads only the page's accessible DOM and acts only by mouse.
 * It plans afresh at each step, so it can take up a resumed game.
 */
export class Player {
  readonly tally = { clicks: 0, pans: 0, questions: 0, monsterAttacks: 0, woundsInOverlordTurns: 0 };

  constructor(private readonly plan: Plan) {}

  /** Plays until the game ends or `shouldStop` says so, and gives what it then sees. */
  async play(page: Page, shouldStop: (look: Look) => boolean = () => false): Promise<Look> {
    // Animations would take most of the time.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const hands = new Hands(page, this.plan.party !== undefined);
    const shortcuts = this.plan.party && new Shortcuts(this.plan.party);
    let look = await lookAt(page);
    while (!look.winner && !shouldStop(look)) {
      if (look.round > this.plan.lastRound) throw new Error(`No winner after ${this.plan.lastRound} rounds`);
      await this.plan.watch?.(page, look);
      const byHand = decide(look, this.plan);
      const intent = shortcuts?.instead(look, byHand) ?? byHand;
      if (look.question) this.tally.questions++;
      await hands.carryOut(intent).catch((cause: unknown) => {
        throw new Error(`Round ${look.round}: could not carry out ${JSON.stringify(intent)}`, { cause });
      });
      const next = await lookAt(page);
      if (look.phase === 'overlord') this.countOverlordStep(intent, look, next);
      look = next;
    }
    this.tally.clicks += hands.clicks;
    this.tally.pans += hands.pans;
    return look;
  }

  private countOverlordStep(intent: Intent, before: Look, after: Look): void {
    if (intent.kind === 'offer' && intent.offer.type === 'attack') this.tally.monsterAttacks++;
    this.tally.woundsInOverlordTurns += Math.max(0, lifeOfHeroes(before) - lifeOfHeroes(after));
  }
}
