import type { Params } from '../../../../../shared/core/message.ts';
import { keyLabels } from '../../../../../shared/dungeon/authoring/print/sheet.ts';
import { monsterName } from '../../../../../shared/dungeon/authoring/print/things.ts';
import { mapWords, terrainWords } from '../../../../../shared/dungeon/authoring/print/words.ts';
import type { Tile } from '../../../../../shared/dungeon/model/scenario/layout.ts';
import type {
  Condition,
  Trigger,
  TriggerAction,
} from '../../../../../shared/dungeon/model/scenario/trigger-schema.ts';
import type { Cell } from '../../../../../shared/grid/cell.ts';
import { cellsBeside } from '../../../../../shared/grid/edge.ts';
import type { Subject } from '../subject.ts';
import type { Paper } from './paper.ts';
import { actionWords, conditionWords, momentWords, bookletWords as words } from './words.ts';

const INSET = 14;

/** Words a scenario's triggers, with the map's labels and the author's names in place of ids. */
class EventWriter {
  private readonly labels: Map<Tile, string>;

  constructor(
    private readonly paper: Paper,
    private readonly subject: Subject,
  ) {
    this.labels = keyLabels(subject.sheet.layout);
  }

  write(trigger: Trigger): void {
    const { paper } = this;
    const moment = paper.t(momentWords[trigger.when]);
    const when = trigger.of
      ? paper.t(words.labelled, { label: moment, text: this.subjectOf(trigger, trigger.of) })
      : moment;
    const terms = [
      ...trigger.if.map((each) => this.condition(each)),
      ...(trigger.repeat ? [paper.t(words.everyTime)] : []),
    ];
    paper.reserve(40);
    paper.write([when, ...terms].join(', '), { font: 'bold', paragraphGap: 1 });
    for (const action of trigger.then) {
      const line = paper.t(actionWords[action.kind], this.paramsOf(action));
      if (action.kind === 'story') paper.aloud(line, INSET);
      else paper.write(line, { inset: INSET, paragraphGap: 1 });
    }
    paper.space(6);
  }

  private place(cells: readonly Cell[]): string {
    const tiles = new Set(cells.flatMap((cell) => this.subject.sheet.layout.tileAt(cell) ?? []));
    return [...tiles].map((tile) => this.labels.get(tile)).join('–');
  }

  private tile(key: string): string {
    const tile = this.subject.sheet.layout.tiles.find((each) => each.key === key);
    return tile ? `${this.labels.get(tile)} (${this.paper.text(tile.spec.name)})` : key;
  }

  private door(id: string): string {
    const door = this.subject.sheet.layout.doors.find(({ spec }) => spec.id === id);
    return this.place(door?.edges.flatMap(cellsBeside) ?? []);
  }

  private region(id: string): string {
    const { scenario, layout } = this.subject.sheet;
    const region = scenario.regions.find((each) => each.id === id);
    return `${id} (${this.place(region ? layout.cellsIn(region) : [])})`;
  }

  private subjectOf({ when }: Trigger, id: string): string {
    const { keys, levers, escorts, bosses } = this.subject.sheet.scenario;
    const among = (entries: typeof keys | typeof levers | typeof escorts): string =>
      this.paper.text(entries.find((entry) => entry.id === id)?.name ?? { en: id });
    if (when === 'tileRevealed' || when === 'tileEntered') return this.tile(id);
    if (when === 'doorOpened' || when === 'secretFound') return this.door(id);
    if (when === 'regionEntered') return this.region(id);
    if (when === 'keyTaken') return among(keys);
    if (when === 'leverPulled') return among(levers);
    if (when === 'escortFreed' || when === 'escortFell') return among(escorts);
    if (when !== 'monsterSlain') return id;
    return this.paper.text(
      (Object.hasOwn(bosses, id) && bosses[id]?.name) || monsterName(this.subject.pack, id, false),
    );
  }

  private condition(condition: Condition): string {
    const { paper } = this;
    const pattern = conditionWords[condition.kind];
    if (condition.kind === 'revealed')
      return paper.t(pattern, { name: this.tile(condition.tile), is: String(condition.is) });
    const bounds = (['atLeast', 'atMost'] as const).flatMap((bound) => {
      const count = condition[bound];
      return count === undefined ? [] : paper.t(words[bound], { count });
    });
    return paper.t(pattern, {
      name: 'counter' in condition ? condition.counter : '',
      range: bounds.join(', '),
    });
  }

  private paramsOf(action: TriggerAction): Params {
    const { scenario, layout } = this.subject.sheet;
    switch (action.kind) {
      case 'story':
      case 'hint':
        return { name: action.text };
      case 'count':
        return { name: action.counter, count: action.by };
      case 'spawn': {
        const kind = monsterName(this.subject.pack, action.monster, action.master);
        const boss = action.boss === undefined ? undefined : scenario.bosses[action.boss];
        const name = boss ? this.paper.t(mapWords.boss, { name: boss.name, kind }) : kind;
        return { name, place: this.place([layout.cellOf(action.at)]), count: action.minHeroes };
      }
      case 'openDoor':
      case 'closeDoor':
        return { name: this.door(action.door) };
      case 'reveal':
        return { name: this.tile(action.tile) };
      case 'terrain':
        return {
          place: this.region(action.region),
          name: action.terrain ? terrainWords[action.terrain] : '—',
        };
      case 'start': {
        const hazard = [...scenario.boulders, ...scenario.traps].find(
          (each) => 'id' in each && each.id === action.hazard,
        );
        return { place: this.place(hazard ? [layout.cellOf(hazard.at)] : []) };
      }
      case 'timer':
        return { name: action.timer, count: action.rounds };
      case 'stopTimer':
        return { name: action.timer };
      case 'threat':
        return { name: action.by < 0 ? 'loss' : 'gain', count: Math.abs(action.by) };
      case 'end':
        return { name: action.winner };
    }
  }
}

export function writeEvents(paper: Paper, subject: Subject): void {
  const { triggers } = subject.sheet.scenario;
  if (triggers.length === 0) return;
  paper.heading(paper.t(words.events));
  const writer = new EventWriter(paper, subject);
  for (const trigger of triggers) writer.write(trigger);
}
