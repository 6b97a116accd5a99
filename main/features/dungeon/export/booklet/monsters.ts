import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import { monsterName } from '../../../../../shared/dungeon/authoring/print/things.ts';
import {
  PARTY_SIZES,
  partySizesOf,
} from '../../../../../shared/dungeon/authoring/scenario/checks/party-sizes.ts';
import type { AbilityId } from '../../../../../shared/dungeon/model/content/vocabulary.ts';
import type { BossSpec, Scenario } from '../../../../../shared/dungeon/model/scenario/schema.ts';
import { actionsIn } from '../../../../../shared/dungeon/model/scenario/trigger-parts.ts';
import type { Trigger } from '../../../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { abilityText } from '../../../../../shared/dungeon/reference/abilities.ts';
import { powerText } from '../../../../../shared/dungeon/reference/powers/text.ts';
import type { Subject } from '../subject.ts';
import { MARGIN, MUTED, type Paper, type Style } from './paper.ts';
import { bookletWords as words } from './words.ts';

const ROW = 17;
const COLUMN = 64;

function writeRow(paper: Paper, name: string, counts: string[], style: Style): void {
  const { y } = paper.pdf;
  const left = MARGIN + paper.width - counts.length * COLUMN;
  paper.label(name, MARGIN + 18, y, left - MARGIN - 18, style);
  for (const [index, count] of counts.entries()) {
    paper.label(count, left + index * COLUMN, y, COLUMN, { ...style, align: 'center' });
  }
  paper.pdf
    .moveTo(MARGIN, y + ROW - 2)
    .lineTo(MARGIN + paper.width, y + ROW - 2)
    .lineWidth(0.3)
    .stroke('#d5c9ae');
  paper.space(ROW);
}

function bossPowers(paper: Paper, boss: BossSpec): string[] {
  const extras = [
    [words.bossLife, boss.extraLife],
    [words.bossLifePerHero, boss.extraLifePerHero],
    [words.bossArmour, boss.extraArmour],
  ] as const;
  const abilities = Object.entries(boss.abilities).map(([id, ranks]) => {
    const names = [ranks].flat().map((rank) => paper.t(abilityText[id as AbilityId].name, { rank }));
    return [...new Set(names)].join(' / ');
  });
  return [
    ...(boss.final ? [paper.t(words.finalBoss)] : []),
    ...extras.flatMap(([pattern, count]) => (count > 0 ? paper.t(pattern, { count }) : [])),
    ...abilities,
    ...(boss.powers ?? []).map((power) =>
      paper.t(words.labelled, { label: power.name, text: powerText(power) }),
    ),
  ];
}

interface Figure {
  kind: string;
  master: boolean;
  /** The sizes of party that meet it. */
  parties: readonly number[];
}

function spawnedBy(trigger: Trigger): Figure[] {
  const allowed = PARTY_SIZES.filter((size) =>
    trigger.if.every(
      (each) =>
        each.kind !== 'heroes' ||
        each.not ||
        (size >= (each.atLeast ?? size) && size <= (each.atMost ?? size)),
    ),
  );
  return actionsIn(trigger)
    .filter((action) => action.kind === 'spawn')
    .map(({ monster, master, minHeroes }) => ({
      kind: monster,
      master,
      parties: allowed.filter((size) => size >= minHeroes),
    }));
}

/** Those that stand on the map, lie in ambush, or come with an event. */
export function figuresOf({ monsters, traps, triggers }: Scenario): Figure[] {
  return [
    ...monsters.map((monster) => ({
      kind: monster.kind,
      master: monster.master,
      parties: partySizesOf(monster),
    })),
    ...traps
      .filter((trap) => trap.kind === 'ambush')
      .map(({ monster, master }) => ({ kind: monster, master, parties: PARTY_SIZES })),
    ...triggers.flatMap(spawnedBy),
  ];
}

/** The figures to take out of the box for each size of party, then the bosses and the wanderers. */
export function writeMonsters(paper: Paper, { sheet: { scenario }, pack }: Subject): void {
  const { bosses, wanderers } = scenario;
  const monsters = figuresOf(scenario);
  if (monsters.length + wanderers.length === 0) return;
  paper.heading(paper.t(words.figures));
  writeRow(
    paper,
    '',
    PARTY_SIZES.map((size) => paper.t(words.party, { size })),
    { size: 10, colour: MUTED },
  );
  for (const { id, icon } of pack.monsters) {
    for (const master of [false, true]) {
      const placed = monsters.filter((monster) => monster.kind === id && monster.master === master);
      if (placed.length === 0) continue;
      const counts = PARTY_SIZES.map(
        (size) => placed.filter((monster) => monster.parties.includes(size)).length,
      );
      paper.reserve(ROW);
      paper.icon(icon, MARGIN, paper.pdf.y, 13, master ? COLOURS.master : COLOURS.monster);
      writeRow(paper, paper.text(monsterName(pack, id, master)), counts.map(String), {});
    }
  }
  paper.space(6);
  if (monsters.length > scenario.monsters.length)
    paper.write(paper.t(words.arrivals), { size: 10, colour: MUTED });
  for (const boss of Object.values(bosses)) {
    const text = bossPowers(paper, boss).join(', ');
    if (text) paper.write(`${paper.t(words.labelled, { label: boss.name, text })}.`);
  }
  const names = new Set(wanderers.map(({ kind, master }) => paper.text(monsterName(pack, kind, master))));
  if (names.size > 0) paper.write(paper.t(words.wanderers, { names: [...names].join(', ') }));
}
