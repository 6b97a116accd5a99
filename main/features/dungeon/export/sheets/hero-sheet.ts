import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import { heroCard, itemCard, tierAt } from '../../../../../shared/dungeon/model/cards.ts';
import type { HeroCard, Pack } from '../../../../../shared/dungeon/model/content/schema.ts';
import { ATTACK_TYPES, FEAT_DECKS } from '../../../../../shared/dungeon/model/content/vocabulary.ts';
import { MAX_LEVEL, MAX_TRAIT_DICE } from '../../../../../shared/dungeon/model/prices.ts';
import { STAT_ICONS } from '../../../../../shared/dungeon/reference/card-icons.ts';
import { heroPowerTexts, itemKindText } from '../../../../../shared/dungeon/reference/card-text.ts';
import { attackWords, sheetWords, statWords } from '../../../../../shared/dungeon/reference/card-words.ts';
import { deckNames } from '../../../../../shared/dungeon/reference/glossary.ts';
import { armourWith, PACK_SIZE, speedWith } from '../../../../../shared/dungeon/rules/figures/equipment.ts';
import type { PrintedHero } from '../../../../../shared/routes/print.ts';
import { ACCENT, MARGIN, MUTED, type Paper } from '../booklet/paper.ts';
import { itemLines, powerPassages } from './card-faces.ts';
import { drawBox, drawDie, drawRule, writeToFit } from './drawing.ts';
import { printedWords as words } from './words.ts';

const PORTRAIT = 84;
const TICK = 16;
const ITEM_ROW = 29;
/** Two hands, armour, two accessories and three potions (B2.12). */
const MOST_EQUIPPED = 8;
/** Where each part of the page starts, in points from its top. */
const TOP = { name: 46, numbers: 146, tracks: 214, dice: 272, items: 396 };

interface Subject {
  paper: Paper;
  pack: Pack;
  hero: PrintedHero;
  card: HeroCard;
}

function caption(paper: Paper, text: string, x: number, y: number, width: number): void {
  paper.label(text, x, y, width, { font: 'title', size: 11, colour: ACCENT });
  drawRule(paper, x, y + 15, width, COLOURS.gold);
}

function drawTick(
  paper: Paper,
  label: string,
  x: number,
  y: number,
  { size = TICK, isTicked = false } = {},
): void {
  const frame = { x, y, width: size, height: size };
  if (isTicked) paper.pdf.roundedRect(x, y, size, size, 3).fill(COLOURS.ink);
  else drawBox(paper, frame);
  paper.label(label, x, y + size * 0.14, size, {
    size: size * 0.58,
    align: 'center',
    colour: isTicked ? '#fff' : MUTED,
  });
}

function writeName({ paper, hero, card }: Subject): void {
  const radius = PORTRAIT / 2;
  paper.pdf
    .circle(MARGIN + radius, TOP.name + radius, radius)
    .lineWidth(3)
    .stroke(card.colour);
  paper.icon(card.icon, MARGIN + PORTRAIT * 0.17, TOP.name + PORTRAIT * 0.17, PORTRAIT * 0.66, COLOURS.ink);
  const [x, width] = [MARGIN + PORTRAIT + 16, paper.width - PORTRAIT - 16];
  const name = { text: paper.text(card.name), font: 'title', colour: ACCENT, isHeading: true } as const;
  writeToFit(paper, [name], { x, y: TOP.name - 4, width, height: 36 }, { size: 26 });
  const blurb = { text: paper.text(card.blurb), font: 'italic', colour: MUTED, isHeading: true } as const;
  writeToFit(paper, [blurb], { x, y: TOP.name + 32, width, height: 28 }, { size: 11 });

  const y = TOP.name + PORTRAIT - TICK;
  const ticksX = x + width - MAX_LEVEL * (TICK + 3);
  paper.label(paper.t(words.player), x, y + 2, 40, { colour: MUTED });
  writeToFit(
    paper,
    [{ text: hero.player ?? '', isHeading: true }],
    { x: x + 40, y: y + 1, width: 170, height: 15 },
    { size: 12 },
  );
  drawRule(paper, x + 38, y + TICK, 172);
  paper.label(paper.t(words.level), ticksX - 56, y + 2, 50, { colour: MUTED, align: 'right' });
  for (let level = 1; level <= MAX_LEVEL; level++) {
    drawTick(paper, String(level), ticksX + (level - 1) * (TICK + 3), y, { isTicked: level <= hero.level });
  }
}

function writeNumbers({ paper, pack, hero, card }: Subject): void {
  const worn = hero.items.filter(({ equipped }) => equipped).map(({ id }) => itemCard(pack, id));
  const values = {
    ...card,
    armour: armourWith(card, worn, hero.traits.melee.length),
    speed: speedWith(card, worn),
    coins: hero.coins,
  };
  const stats = ['life', 'fatigue', 'armour', 'speed', 'conquest', 'coins'] as const;
  const step = (paper.width + 6) / stats.length;
  for (const [index, stat] of stats.entries()) {
    const frame = { x: MARGIN + index * step, y: TOP.numbers, width: step - 6, height: 56 };
    const { x, y, width } = frame;
    drawBox(paper, frame);
    paper.icon(STAT_ICONS[stat], x + 6, y + 6, 12, ACCENT);
    paper.label(paper.t(statWords[stat]), x + 21, y + 5, width - 23, { size: 10, colour: MUTED });
    paper.label(String(values[stat]), x, y + 18, width, { font: 'bold', size: 21, align: 'center' });
    if (stat !== 'coins' && values[stat] !== card[stat]) {
      paper.label(paper.t(words.withGear, { count: card[stat] }), x, y + 43, width, {
        size: 8,
        colour: MUTED,
        align: 'center',
      });
    }
  }
}

/** A box for each point of life and fatigue, to cross out in pencil. */
function writeTracks({ paper, hero, card }: Subject): void {
  const [x, fallenWidth] = [MARGIN + 50, 84];
  for (const [row, stat] of (['life', 'fatigue'] as const).entries()) {
    const y = TOP.tracks + row * (TICK + 6);
    const step = Math.min(TICK + 3, (paper.width - 50 - fallenWidth) / card[stat]);
    paper.label(paper.t(statWords[stat]), MARGIN, y + 1, 48, { colour: MUTED });
    // A life too long for the row is kept in figures.
    if (step < TICK / 2) drawRule(paper, x, y + TICK, 200);
    else
      for (let point = 0; point < card[stat]; point++)
        drawTick(paper, String(point + 1), x + point * step, y, { size: step - 3 });
  }
  const right = MARGIN + paper.width;
  paper.label(paper.t(words.fallen), right - fallenWidth, TOP.tracks + 1, fallenWidth - TICK - 5, {
    colour: MUTED,
    align: 'right',
  });
  drawTick(paper, hero.fallen ? '×' : '', right - TICK, TOP.tracks, { isTicked: hero.fallen });
}

function writeDiceAndPowers({ paper, hero, card }: Subject): void {
  const [size, diceWidth] = [23, 186];
  caption(paper, paper.t(sheetWords.traits), MARGIN, TOP.dice, diceWidth);
  for (const [row, type] of ATTACK_TYPES.entries()) {
    const y = TOP.dice + 24 + row * (size + 6);
    paper.label(paper.t(attackWords[type]), MARGIN, y + 5, 50);
    for (let slot = 0; slot < MAX_TRAIT_DICE; slot++) {
      const [die, x] = [hero.traits[type][slot], MARGIN + 50 + slot * (size + 5)];
      if (die) drawDie(paper, die, x, y, size);
      else drawBox(paper, { x, y, width: size, height: size });
    }
  }

  const [x, width] = [MARGIN + diceWidth + 20, paper.width - diceWidth - 20];
  const powers = powerPassages(heroPowerTexts(card, tierAt(hero.level), paper.language));
  const feats = FEAT_DECKS.filter((deck) => card.skills[deck] > 0).map(
    (deck) => `${paper.t(deckNames[deck])} × ${card.skills[deck]}`,
  );
  const draw =
    feats.length > 0 ? powerPassages([{ name: paper.t(words.feats), description: feats.join(', ') }]) : [];
  caption(paper, paper.t(words.powers), x, TOP.dice, width);
  writeToFit(
    paper,
    [...powers, ...draw],
    { x, y: TOP.dice + 21, width, height: TOP.items - TOP.dice - 25 },
    { size: 10.5 },
  );
}

function writeItemRow({ paper, pack, hero }: Subject, id: string, y: number): void {
  const item = itemCard(pack, id);
  const dice = item.weapon?.dice ?? [];
  const [nameX, diceX, textX] = [MARGIN + 26, MARGIN + 160, MARGIN + 230];
  paper.icon(item.icon, MARGIN, y + 4, 20, COLOURS.ink);
  const name = { text: paper.text(item.name), font: 'bold', isHeading: true } as const;
  writeToFit(paper, [name], { x: nameX, y: y + 2, width: diceX - nameX - 4, height: 14 }, { size: 11 });
  paper.label(itemKindText(item, paper.language), nameX, y + 15, diceX - nameX, { size: 8.5, colour: MUTED });
  const step = Math.min(15, (textX - diceX - 8) / dice.length);
  for (const [index, die] of dice.entries()) drawDie(paper, die, diceX + index * step, y + 8, step - 2);
  const text = itemLines(paper, item, tierAt(hero.level)).lines.join('  ·  ');
  const frame = { x: textX, y: y + 4, width: MARGIN + paper.width - textX, height: ITEM_ROW - 5 };
  writeToFit(paper, [{ text, isHeading: true }], frame, { size: 9.5 });
}

/** What is carried, then blank rows for what will be found. A long list runs on to another page. */
function writeItems(subject: Subject): void {
  const { paper, hero } = subject;
  let y = TOP.items;
  function reserve(height: number): void {
    if (y + height <= paper.pdf.page.maxY()) return;
    paper.newPage();
    y = MARGIN;
  }
  for (const equipped of [true, false]) {
    const held = hero.items.filter((item) => item.equipped === equipped);
    reserve(16 + ITEM_ROW);
    caption(paper, paper.t(equipped ? sheetWords.equipped : sheetWords.pack), MARGIN, y, paper.width);
    y += 16;
    for (let row = 0; row < Math.max(held.length, equipped ? MOST_EQUIPPED : PACK_SIZE); row++) {
      const item = held[row];
      reserve(ITEM_ROW);
      if (item) writeItemRow(subject, item.id, y);
      y += ITEM_ROW;
      drawRule(paper, MARGIN, y, paper.width);
    }
    y += 10;
  }
}

export function writeHeroSheet(paper: Paper, pack: Pack, hero: PrintedHero): void {
  const subject = { paper, pack, hero, card: heroCard(pack, hero.hero) };
  paper.newPage();
  writeName(subject);
  writeNumbers(subject);
  writeTracks(subject);
  writeDiceAndPowers(subject);
  writeItems(subject);
}
