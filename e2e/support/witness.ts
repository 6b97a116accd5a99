import { expect } from '@playwright/test';
import type { Browser } from '../../main/lan/testing/browser.ts';
import { randomBelow, seededRandom } from '../../shared/core/random.ts';
import { DEFAULT_OPTIONS, NO_BOTS } from '../../shared/dungeon/model/setup.ts';
import { pick, randomCommand } from '../../shared/dungeon/testing/random-play.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';
import type { CampaignView } from '../../shared/routes/campaign.ts';

export const KINDS = ['dungeon', 'relic', 'campaign'] as const;
export type Kind = (typeof KINDS)[number];

const RESOLUTION = 2 ** 30;

const RELIC = {
  seats: ['character', 'character', 'nemesis'].map((role) => ({ role, bot: false })),
  options: { nemesis: true, halls: true, sanctuary: false },
  scenario: null,
};

const gameIn = ({ revision, view, log }: TableSnapshot): object => ({ revision, view, log });

/** Plays over the host's socket as fast as it answers, and remembers all that it has been shown. */
export class Witness {
  readonly tally = { steps: 0, payouts: 0, savedButNotShown: 0 };
  browser!: Browser;
  table!: TableSnapshot;
  private readonly dice = { random: seededRandom(1) };
  private readonly shown = new Map<string, TableSnapshot>();
  private readonly unfinished = new Map<Kind, string>();
  private campaign: { view: CampaignView; saveId?: string } | null = null;
  /** The request that has had no answer. */
  private waitingFor: string | null = null;

  random = (): number => randomBelow(this.dice, RESOLUTION) / RESOLUTION;

  async sitDownTo(kind: Kind): Promise<void> {
    const id = this.unfinished.get(kind);
    if (id) await this.show('saves.open', { id });
    else if (kind === 'relic') await this.show('relic.create', RELIC);
    else if (kind === 'campaign') await this.setOut();
    else {
      const party = ['mordrog', 'landrec'].map((hero) => ({ hero, items: ['sword'] }));
      await this.show('dungeon.create', {
        scenarioId: 'drowned-bell',
        level: 1,
        party,
        options: DEFAULT_OPTIONS,
      });
    }
    this.unfinished.set(kind, this.table.saveId);
  }

  async playOn(kind: Kind): Promise<void> {
    const { view, revision, canUndo, canRedo } = this.table;
    if (view.result) return this.finish(kind);
    const chance = this.random();
    if (canUndo && chance < 0.1) await this.show('table.undo', { revision, consented: true });
    else if (canRedo && chance < 0.5) await this.show('table.redo', { revision });
    else await this.show('table.command', { revision, command: await this.choose(kind) });
    this.tally.steps++;
  }

  /** After a kill. The one step that was asked for and never shown may have been saved. */
  async expectNothingLost(): Promise<void> {
    const { table: last, waitingFor } = this;
    const resumed = (await this.ask('app.start', {})).table;
    if (!last) return;
    if (!/create|setOut/.test(waitingFor ?? '')) expect(resumed?.saveId).toBe(last.saveId);
    const now = await this.reopen(last);
    if (now.revision === last.revision) expect(gameIn(now)).toEqual(gameIn(last));
    else {
      expect([now.revision, waitingFor]).toEqual([
        last.revision + 1,
        expect.stringMatching(/command|undo|redo/),
      ]);
      this.tally.savedButNotShown++;
      const { revision } = now;
      if (waitingFor === 'table.undo') await this.show('table.redo', { revision });
      else await this.show('table.undo', { revision, consented: true });
      expect(this.table.view).toEqual(last.view);
    }
    await this.expectPaidOrOwed();
  }

  async expectEveryGameAsLeft(): Promise<void> {
    for (const last of [...this.shown.values()])
      expect(gameIn(await this.reopen(last))).toEqual(gameIn(last));
  }

  private async expectPaidOrOwed(): Promise<void> {
    if (!this.campaign?.saveId) return;
    const { view: last, saveId } = this.campaign;
    const now = await this.ask('campaign.get', { id: last.campaign.id });
    const sealed = (await this.ask('campaign.payout', { saveId }))?.sealed ?? false;
    expect(now.campaign.reports).toHaveLength(sealed ? 1 : 0);
    if (sealed && last.campaign.reports.length === 0) {
      this.tally.savedButNotShown++;
      this.unfinished.delete('campaign');
      this.campaign.view = now;
    } else expect([now.campaign.reports, now.heroes]).toEqual([last.campaign.reports, last.heroes]);
  }

  private async reopen({ saveId, seat }: TableSnapshot): Promise<TableSnapshot> {
    await this.ask('saves.open', { id: saveId });
    return this.show('table.seat', { seat });
  }

  private async choose(kind: Kind): Promise<object> {
    if (kind === 'relic') {
      const { view } = await this.show('table.seat', { seat: `curtain:${this.table.view.question.who}` });
      return { type: 'choose', id: pick(view.offers, this.random).id };
    }
    const { view } = this.table;
    const endsNow = kind === 'campaign' && this.random() < 0.4;
    return endsNow ? { type: 'referee.endGame', winner: 'heroes' } : randomCommand(view, this.random);
  }

  private async setOut(): Promise<void> {
    const members = ['mordrog', 'landrec'].map((sheet) => ({ sheet, player: null }));
    const source = { kind: 'scenario', id: 'drowned-bell' };
    const view = await this.ask('campaign.create', { source, name: null, members, mixedLevels: false });
    const at = { id: view.campaign.id, revision: view.revision };
    await this.show('campaign.setOut', { ...at, options: DEFAULT_OPTIONS, bots: NO_BOTS, botsShop: true });
    this.campaign = { view, saveId: this.table.saveId };
  }

  private async finish(kind: Kind): Promise<void> {
    if (kind === 'campaign' && this.campaign) {
      const { saveId, revision } = this.table;
      this.campaign.view = await this.ask('campaign.confirm', { saveId, revision });
      this.tally.payouts++;
    }
    this.unfinished.delete(kind);
    await this.sitDownTo(kind);
  }

  private async ask(route, payload) {
    this.waitingFor = route;
    const reply = await this.browser.ask(route, payload);
    this.waitingFor = null;
    return reply;
  }

  private async show(route: string, payload: object): Promise<TableSnapshot> {
    const reply = await this.ask(route, payload);
    this.table = reply.table ?? reply;
    this.shown.set(this.table.saveId, this.table);
    return this.table;
  }
}
