import type { RosterHero } from '../../../../../shared/dungeon/campaign/records.ts';
import type { TownAction } from '../../../../../shared/dungeon/campaign/town-actions.ts';
import { DEFAULT_OPTIONS, NO_BOTS } from '../../../../../shared/dungeon/model/setup.ts';
import type { Side } from '../../../../../shared/dungeon/model/vocabulary.ts';
import type { RequestOf } from '../../../../../shared/protocol.ts';
import type { CampaignView, Member, Source } from '../../../../../shared/routes/campaign.ts';
import type { TestHost } from '../../../../testing/test-host.ts';

export const SAGA: Source = { kind: 'campaign', id: 'borrowed-fire' };
export const EPIC: Source = { kind: 'campaign', id: 'stolen-moon' };
export const ONE_DUNGEON: Source = { kind: 'scenario', id: 'drowned-bell' };

export const newcomers = (...sheets: string[]): Member[] => sheets.map((sheet) => ({ sheet, player: null }));

/** People playing one campaign through a host's routes. */
export class Group {
  constructor(
    readonly host: TestHost,
    public view: CampaignView,
  ) {}

  static async found(
    host: TestHost,
    source = SAGA,
    members = newcomers('mordrog', 'landrec'),
  ): Promise<Group> {
    return new Group(
      host,
      await host.ask('campaign.create', { source, name: null, members, mixedLevels: false }),
    );
  }

  static async open(host: TestHost, id: string): Promise<Group> {
    return new Group(host, await host.ask('campaign.get', { id }));
  }

  get id(): string {
    return this.view.campaign.id;
  }

  get at(): { id: string; revision: number } {
    return { id: this.id, revision: this.view.revision };
  }

  get members(): Member[] {
    return this.view.heroes.map(({ id }) => ({ id }));
  }

  get departure(): RequestOf<'campaign.setOut'> {
    return { ...this.at, options: DEFAULT_OPTIONS, bots: NO_BOTS, botsShop: true };
  }

  /** What confirms the game on show. */
  get result(): RequestOf<'campaign.confirm'> {
    return { saveId: this.host.table.saveId, revision: this.host.table.revision };
  }

  hero(sheet: string): RosterHero {
    const hero = this.view.heroes.find((each) => each.hero === sheet);
    if (!hero) throw new Error(`${sheet} is not in the party.`);
    return hero;
  }

  async refresh(): Promise<CampaignView> {
    this.view = await this.host.ask('campaign.get', { id: this.id });
    return this.view;
  }

  /** Read afresh from the host. */
  async purses(): Promise<number[]> {
    return (await this.refresh()).heroes.map(({ coins }) => coins);
  }

  async do(sheet: string, ...deeds: TownAction[]): Promise<void> {
    for (const deed of deeds) {
      this.view = await this.host.ask('campaign.act', { ...this.at, heroId: this.hero(sheet).id, deed });
    }
  }

  async setOut(): Promise<string> {
    const { saveId } = await this.host.ask('campaign.setOut', this.departure);
    await this.host.open(saveId);
    await this.refresh();
    return saveId;
  }

  /** The referee ends the game on show, with these heroes down. */
  async end(winner: Side, ...fallen: string[]): Promise<void> {
    for (const figureId of fallen)
      await this.host.play({ type: 'referee.setStat', figureId, stat: 'life', value: 0 });
    await this.host.play({ type: 'referee.endGame', winner });
  }

  async confirm(): Promise<void> {
    this.view = await this.host.ask('campaign.confirm', this.result);
  }

  async play(winner: Side, ...fallen: string[]): Promise<void> {
    await this.setOut();
    await this.end(winner, ...fallen);
    await this.confirm();
  }
}
