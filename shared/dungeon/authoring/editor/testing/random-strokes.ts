import { corePack } from '../../../model/content/core-pack.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import { copied, cut } from '../clipboard.ts';
import { followed } from '../following.ts';
import { cellOf } from '../layers.ts';
import { extentOf } from '../motion.ts';
import { planOf } from '../plan.ts';
import { type Edit, turned } from '../selection.ts';
import { withActions } from '../things.ts';
import { type Kit, startingKit } from '../tool.ts';
import { TOOLS, type ToolName } from '../tools.ts';

/** Those that change where heroes can walk come up most. */
const TOOL_NAMES = [
  ...Object.keys(TOOLS),
  'wall',
  'wall',
  'door',
  'door',
  'terrain',
  'terrain',
  'erase',
  'trap',
  'select',
];

/** An author who draws, drags, locks, wires and undoes at random. The same seed gives the same strokes. */
export class RandomAuthor {
  private edit: Edit;
  private clip: Kit['clip'] = null;
  private state: number;

  constructor(scenario: Scenario, seed: number) {
    this.edit = { scenario, selection: null };
    this.state = seed;
  }

  get scenario(): Scenario {
    return this.edit.scenario;
  }

  /** From 0 to just under 1. */
  random(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  goBackTo(scenario: Scenario): void {
    this.edit = { scenario, selection: null };
  }

  stroke(): Scenario {
    const chance = this.random();
    const next = chance < 0.15 ? this.fillInForm() : chance < 0.2 ? this.handleSelection() : this.useTool();
    if (next) this.edit = { ...next, scenario: followed(this.scenario, next.scenario) };
    return this.scenario;
  }

  private pick<Value>(values: readonly Value[]): Value {
    return values[Math.floor(this.random() * values.length)] as Value;
  }

  private place(): Point {
    const { at, to } = extentOf(this.scenario) ?? { at: [5, 5], to: [9, 9] };
    const within = (low: number, high: number): number => low - 1 + this.random() * (high - low + 3);
    return [within(at[0], to[0]), within(at[1], to[1])];
  }

  private useTool(): Edit | null {
    const kit: Kit = {
      ...startingKit(this.scenario, corePack),
      clip: this.clip,
      turns: this.pick([0, 1, 2, 3]),
      door: this.pick(['door', 'secret', 'portcullis']),
      terrain: this.pick(['rubble', 'water', 'pit', null]),
      trap: this.pick(['caveIn', 'caveIn', 'spikedPit', 'blades', 'crushingWall']),
      treasure: this.pick(['gold', 'key', 'chest']),
      monster: this.pick(corePack.monsters).id,
      master: this.random() < 0.5,
    };
    const from = this.place();
    const reach = this.pick([0, 3, 9]);
    const to = from.map((at) => at + (this.random() * 2 - 1) * reach) as Point;
    const gesture = { ...this.edit, kit, trail: [from, to], pack: corePack, language: 'en' } as const;
    return TOOLS[this.pick(TOOL_NAMES) as ToolName].apply({ ...gesture, trail: [from, to] });
  }

  private handleSelection(): Edit | null {
    const clip = copied(this.edit, corePack);
    if (!clip) return null;
    this.clip = clip;
    return this.random() < 0.5 ? cut(this.edit, clip, corePack) : turned(this.edit, corePack);
  }

  private fillInForm(): Edit {
    const { scenario } = this;
    const { doors, keys, tiles, regions, triggers } = scenario;
    const [door, region] = [this.pick(doors), this.pick(regions)];
    const tile = planOf(scenario).tileAt(cellOf(this.place().map(Math.floor) as Point));
    const lock = this.pick([{ barred: true }, { key: this.pick(keys)?.id ?? 'lost' }, { open: true }]);
    const when = { when: 'tileEntered', of: tile?.key, if: [], repeat: false } satisfies Partial<
      Scenario['triggers'][number]
    >;
    const wired = (action: Parameters<typeof withActions>[1][number]) => ({
      triggers: [...triggers, withActions(when, [action])],
    });
    const changes: (Partial<Scenario> | undefined)[] = [
      door && { doors: doors.map((each) => (each === door ? { ...each, ...lock } : each)) },
      tile && { tiles: { ...tiles, [tile.key]: { ...tile.spec, secret: !tile.spec.secret } } },
      tile && { tiles: { ...tiles, [tile.key]: { ...tile.spec, theme: 'meadow' } } },
      door && wired({ kind: 'openDoor', door: door.id ?? '' }),
      region && wired({ kind: 'terrain', region: region.id, terrain: 'mud' }),
      { keys: keys.slice(1) },
      { title: { en: `Draft ${this.state}` } },
    ];
    return { scenario: { ...scenario, ...this.pick(changes) }, selection: null };
  }
}
