import type { Locator, Page } from '@playwright/test';
import { board, clickOnBoard } from '../support/board.ts';
import { revisionOf } from '../support/screens.ts';
import type { Offer } from './look.ts';
import type { Intent } from './tactics.ts';

const ENABLED = ':not([aria-disabled="true"])';

/** Carries out intents with the mouse. Where the app asks how, it takes the first way, which is the advised one. */
export class Hands {
  clicks = 0;

  constructor(private readonly page: Page) {}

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
        return this.click(this.page.locator(`.action-bar [data-command="${intent.command}"]${ENABLED}`));
      case 'drink':
        return this.drink(intent.potion);
      case 'answer':
        return this.click(this.page.locator(`[data-question] [data-command]${ENABLED}`));
    }
  }

  private async takeOffer({ position, type }: Offer): Promise<void> {
    await clickOnBoard(this.page, board(this.page).locator('[data-offer]').nth(position));
    this.clicks++;
    await this.clickIfShown(this.page.locator(`[data-board-menu] [data-command="${type}"]`));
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
