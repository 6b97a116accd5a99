import { type Links, linksIn } from '../../../shared/dungeon/authoring/editor/links.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { black, type Picture, polyline, stroke } from '../../board/art/brush.ts';
import { themeColour } from '../../board/art/palette.ts';
import { baseCentre, between, boxOfCells, gap, grow, heading, type Point } from '../../board/geometry.ts';
import { faded, type Piece } from '../../board/stage/piece.ts';
import { framePiece } from '../board/marks.ts';

const SPACING = 0.42;
const MOST_ARROWS = 60;
/** Past this many triggers, only the open one is drawn, or the map would be lost under them. */
const MOST_TRIGGERS = 40;
const FAINT = 0.4;

const ARROW: Picture = {
  key: 'trigger link',
  width: 0.5,
  height: 0.5,
  paint(brush) {
    const head = polyline([
      { x: -0.08, y: -0.13 },
      { x: 0.08, y: 0 },
      { x: -0.08, y: 0.13 },
    ]);
    stroke(brush, head, black(0.85), 0.12);
    stroke(brush, head, themeColour('link'), 0.06);
  },
};

function arrows(from: Point, to: Point): Piece[] {
  const length = gap(from, to);
  // The ends are left clear, so that the things themselves show.
  const count = Math.min(MOST_ARROWS, Math.floor((length - 1) / SPACING) + 1);
  return Array.from({ length: Math.max(0, count) }, (_, place) => ({
    picture: ARROW,
    at: between(from, to, (0.5 + ((place + 0.5) * (length - 1)) / count) / length),
    angle: heading(from, to),
  }));
}

const lines = ({ causes, effects }: Links): Piece[] =>
  causes.flatMap((cause) => effects.flatMap((effect) => arrows(baseCentre(cause), baseCentre(effect))));

/** Arrows from what sets each trigger off to what it acts on. The open trigger's are bright, with their ends framed. */
export function linkPieces(scenario: Scenario, pack: Pack, open: number | null): Piece[] {
  const linksOf = linksIn(scenario, pack);
  const trigger = scenario.triggers[open ?? -1];
  const others =
    scenario.triggers.length > MOST_TRIGGERS ? [] : scenario.triggers.filter((each) => each !== trigger);
  const faint = faded(others.map(linksOf).flatMap(lines), trigger ? FAINT : 1);
  if (!trigger) return faint;
  const links = linksOf(trigger);
  return [
    ...faint,
    ...links.causes.map((cells) => framePiece(grow(boxOfCells(cells), 0.12), themeColour('link'))),
    ...links.effects.map((cells) => framePiece(grow(boxOfCells(cells), 0.12), themeColour('fatigue'))),
    ...lines(links),
  ];
}
