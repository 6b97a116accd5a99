import type { Locator, Page } from '@playwright/test';
import { board, bringIntoView, type ScreenPoint } from '../support/board.ts';
import { revisionOf } from '../support/screens.ts';
import type { Cell, Offer } from './look.ts';
import type { Intent } from './tactics.ts';

const ENABLED = ':not([aria-disabled="true"])';

/** Carries out intents with the mouse. Where the app asks how, it takes the first way, which is the advised one. */
export class Hands {
  clicks = 0;
  /** Drags of the map, to bring a place into view. */
  pans = 0;

  /** With `stopsAsking`, it tells the app to take the first action, where the app offers that. */
  constructor(
    private readonly page: Page,
    private readonly stopsAsking = false,
  ) {}

  /** Returns once the game has taken the step, and fails if it does not. */
  async carryOut(intent: Intent): Promise<void> {
    const before = await revisionOf(this.page);
    await this.gesture(intent);
    // The page is checked at every frame: `expect` backs off, which adds up over a thousand steps.
    await this.page.waitForFunction(
      (revision) => document.querySelector(`[data-pending="false"]:not([data-revision="${revision}"])`),
      before,
    );
    await this.closeStories();
  }

  private async closeStories(): Promise<void> {
    const dismiss = this.page.locator('[data-dismiss]');
    while ((await dismiss.count()) > 0) await this.click(dismiss.last());
  }

  private gesture(intent: Intent): Promise<void> {
    switch (intent.kind) {
      case 'offer':
        return this.takeOffer(intent.offer);
      case 'button':
        return this.click(
          this.page.locator(
            `.action-bar :is([data-command="${intent.command}"], [data-shortcut="${intent.command}"])${ENABLED}`,
          ),
        );
      case 'drink':
        return this.drink(intent.potion);
      case 'hero':
        return this.click(this.page.locator(`[data-hero="${intent.id}"] [data-command="activate"]`));
      case 'standing':
        return this.giveStandingAnswer();
      case 'letAdvance':
        return this.click(this.page.locator('[data-advance] [role="switch"]'));
      case 'march':
        return this.march(intent.goal, intent.otherwise);
      case 'answer':
        return this.click(this.page.locator(`[data-question] [data-command]${ENABLED}`));
    }
  }

  private async takeOffer({ position, type }: Offer): Promise<void> {
    await this.clickAt(await this.find(board(this.page).locator('[data-offer]').nth(position)));
    const stopAsking = this.page.locator('[data-stop-asking]');
    if (this.stopsAsking && (await stopAsking.count()) > 0) return this.click(stopAsking);
    await this.clickIfShown(this.page.locator(`[data-board-menu] [data-command="${type}"]`));
  }

  private async giveStandingAnswer(): Promise<void> {
    await this.click(this.page.locator('[data-standing-menu]'));
    await this.click(this.page.locator('[role="menuitem"]:is([data-ask="fell"], [data-ask="never"])'));
  }

  private async march(goal: Cell, otherwise: Intent): Promise<void> {
    const isOffered = (await this.page.locator('[data-may-march="true"]').count()) > 0;
    const place = isOffered ? await this.find(goal) : undefined;
    if (!place || !(await this.showsMarch(place))) return this.gesture(otherwise);
    await this.clickAt(place);
    await this.clickIfShown(this.page.locator('[data-board-menu] [data-command="march"]'));
  }

  private async showsMarch({ x, y }: ScreenPoint): Promise<boolean> {
    await this.page.mouse.move(x, y);
    await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return (await this.page.locator('.board-tip', { hasText: 'Party, go there' }).count()) > 0;
  }

  private async find(target: Locator | Cell): Promise<ScreenPoint> {
    const place = await bringIntoView(this.page, target);
    this.pans += place.pans;
    return place;
  }

  private async clickAt({ x, y }: ScreenPoint): Promise<void> {
    await this.page.mouse.click(x, y);
    this.clicks++;
  }

  private async drink(potion: string): Promise<void> {
    await this.click(this.page.locator('[data-group="drink"]'));
    await this.click(this.page.getByRole('menuitem', { name: potion }));
    await this.clickIfShown(this.page.locator('[data-question="declare"] button'));
  }

  private async clickIfShown(buttons: Locator): Promise<void> {
    if ((await buttons.count()) > 0) await this.click(buttons);
  }

  private async click(buttons: Locator): Promise<void> {
    await buttons.first().click();
    this.clicks++;
  }
}
