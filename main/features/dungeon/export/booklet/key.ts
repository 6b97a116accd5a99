import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import { keyLabels } from '../../../../../shared/dungeon/authoring/print/sheet.ts';
import type { Thing } from '../../../../../shared/dungeon/authoring/print/things.ts';
import { doorWords } from '../../../../../shared/dungeon/authoring/print/words.ts';
import type { Tile } from '../../../../../shared/dungeon/model/scenario/layout.ts';
import type { Subject } from '../subject.ts';
import { MARGIN, MUTED, type Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

const INSET = 28;

function contentsOf(paper: Paper, things: readonly Thing[]): Map<string, Thing[]> {
  const alike = new Map<string, Thing[]>();
  for (const thing of things) {
    const name = paper.text(thing.name) + (thing.detail ? ` (${paper.text(thing.detail)})` : '');
    if (!alike.has(name)) alike.set(name, []);
    alike.get(name)?.push(thing);
  }
  return alike;
}

function doorsOf(paper: Paper, { sheet }: Subject, tile: Tile, labels: Map<Tile, string>): string[] {
  const { layout, scenario } = sheet;
  const lines = tile.exits.flatMap(({ edge, beyond }) => {
    const spec = layout.doorAt(edge)?.spec;
    const label = labels.get(layout.tileAt(beyond) ?? tile) ?? '';
    const key = scenario.keys.find(({ id }) => id === spec?.key);
    const needs = spec?.barred ? words.barred : key?.name;
    const lock = needs ? ` (${paper.text(needs)})` : '';
    return spec ? paper.t(words.doorTo, { door: doorWords[spec.kind], label }) + lock : [];
  });
  return [...new Set(lines)];
}

function writeTitle(paper: Paper, { spec }: Tile, label: string): void {
  const { pdf } = paper;
  paper.reserve(64);
  const top = pdf.y;
  pdf
    .circle(MARGIN + 10, top + 8, 10)
    .lineWidth(1.1)
    .stroke(spec.secret ? COLOURS.secret : COLOURS.ink);
  const size = label.length > 2 ? 8 : 11;
  paper.label(label, MARGIN - 4, top + 8 - size * 0.62, 28, { font: 'bold', size, align: 'center' });
  const kind = spec.secret ? ` (${paper.t(words.secretPassage)})` : '';
  paper.write(paper.text(spec.name) + kind, { font: 'title', size: 11.5, inset: INSET });
}

/** An entry for each tile: what to read out, what only the overlord knows, and what stands there. */
export function writeKey(paper: Paper, subject: Subject): void {
  const { layout } = subject.sheet;
  const labels = keyLabels(layout);
  const thingsByTile = new Map(layout.tiles.map((tile): [Tile | undefined, Thing[]] => [tile, []]));
  for (const thing of subject.things.toReversed())
    thingsByTile.get(layout.tileAt(thing.cells[0] ?? 0))?.push(thing);

  paper.newPage();
  paper.heading(paper.t(words.key));
  for (const [tile, label] of labels) {
    const { story, notes } = tile.spec;
    writeTitle(paper, tile, label);
    if (story) paper.aloud(paper.text(story), INSET);
    if (notes) paper.write(paper.text(notes), { inset: INSET });
    for (const [name, [thing, ...more]] of contentsOf(paper, thingsByTile.get(tile) ?? [])) {
      paper.reserve(16);
      if (thing) paper.icon(thing.icon, MARGIN + INSET, paper.pdf.y + 1, 11, thing.colour);
      const count = more.length > 0 && thing?.group !== 'way' ? `${more.length + 1} × ` : '';
      paper.write(count + name, { inset: INSET + 16, size: 10.5, paragraphGap: 1 });
    }
    const doors = doorsOf(paper, subject, tile, labels);
    if (doors.length > 0) paper.write(doors.join('  •  '), { inset: INSET, size: 9.5, colour: MUTED });
    paper.space(9);
  }
}
