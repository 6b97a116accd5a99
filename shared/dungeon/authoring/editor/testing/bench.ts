import { corePack } from '../../../model/content/core-pack.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import { blankScenario } from '../draft.ts';
import { findingsOf } from '../findings.ts';
import type { Edit, Selection } from '../selection.ts';
import { type Kit, startingKit } from '../tool.ts';
import { TOOLS, type ToolName } from '../tools.ts';

/** A draft worked on with the tools alone, as an author would. */
export class Bench implements Edit {
  scenario: Scenario;
  selection: Selection | null = null;
  private kit: Kit;

  constructor(outdoor = false) {
    this.scenario = blankScenario('draft', outdoor, 'en');
    this.kit = startingKit(this.scenario, corePack);
  }

  get codes(): string[] {
    return findingsOf(this.scenario, corePack).map(({ cause }) => cause.code);
  }

  with(settings: Partial<Kit>): this {
    this.kit = { ...this.kit, ...settings };
    return this;
  }

  /** A whole number stands for the middle of that column or row. */
  use(tool: ToolName, ...places: Point[]): this {
    const centred = (at: number): number => (Number.isInteger(at) ? at + 0.5 : at);
    const trail = places.map(([x, y]): Point => [centred(x), centred(y)]);
    const { scenario, selection, kit } = this;
    return this.take(
      TOOLS[tool].apply({ scenario, selection, kit, trail, pack: corePack, language: 'en' }) ?? this,
    );
  }

  take({ scenario, selection }: Edit): this {
    this.scenario = scenario;
    this.selection = selection;
    return this;
  }
}

/** Two rooms of 4×4, and a corridor between them along rows 1 and 2. */
export const twoRooms = (): Bench =>
  new Bench().use('room', [0, 0], [3, 3]).use('room', [7, 0], [10, 3]).use('corridor', [3, 1], [7, 1]);
