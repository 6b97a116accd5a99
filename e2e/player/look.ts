import type { Page } from '@playwright/test';

/** A space on the board, as the mirror writes it: `x,y`. */
export type Cell = string;
/** The border between two cells: `x,y|x,y`, with the western or northern one first. */
export type Edge = string;

export interface Figure {
  id: string;
  side: string;
  cell: Cell;
  life: number;
  maxLife: number;
  active: boolean;
  label: string;
}

export interface Door {
  cell: Cell;
  edges: Edge[];
  open: boolean;
  locked: boolean;
}

/** Fog, stairs, loot, a trap or terrain. */
export interface Feature {
  kind: string;
  cell: Cell;
  leadsTo: Cell | undefined;
}

export interface Offer {
  /** Its rank among the mirror's offers, by which it is found again to be clicked. */
  position: number;
  type: string;
  cell: Cell;
  target: string | undefined;
  order: string | undefined;
  opens: boolean;
  fatigue: number;
  risky: boolean;
  label: string;
}

/** All that the player knows: what the page tells a screen reader at one moment. */
export interface Look {
  round: number;
  phase: string;
  winner: string | undefined;
  /** The wording of the question that is waiting for an answer. */
  question: string | undefined;
  topic: string | undefined;
  figures: Figure[];
  floor: Cell[];
  walls: Edge[];
  doors: Door[];
  features: Feature[];
  offers: Offer[];
  /** The commands of the buttons under the board that are not greyed, and the names of such menus. */
  buttons: string[];
  /** What the list of monsters says that each would do. */
  suggestions: { figure: string; target: string | undefined; waits: boolean }[];
  attacksLeft: number;
  /** The names of the active hero's items. */
  belt: string[];
}

/** Runs in the page, so it can use nothing from outside itself. */
async function readPage(): Promise<Look> {
  // A bot or another screen may have just played, and the mirror follows the panels by a frame.
  while (document.querySelector('[data-mirror-late="true"]'))
    await new Promise((next) => setTimeout(next, 5));
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const mirrored = (selector: string) =>
    all(`[data-board] ${selector}`).map(({ dataset, ariaLabel }) => ({
      data: dataset,
      cell: `${dataset.x},${dataset.y}`,
      label: ariaLabel ?? '',
    }));
  const listed = (text?: string) => (text ? text.split(' ') : []);
  const table = all('[data-revision]')[0]?.dataset ?? {};
  const ground = mirrored('[data-floor]')[0]?.data ?? {};

  return {
    round: Number(table.round),
    phase: table.phase ?? '',
    winner: table.winner,
    question: all('[data-question]')[0]?.ariaLabel ?? undefined,
    topic: all('[data-question]')[0]?.dataset.topic,
    figures: mirrored('[data-figure]').map(({ data, cell, label }) => ({
      id: data.figure ?? '',
      side: data.side ?? '',
      cell,
      life: Number(data.life),
      maxLife: Number(data.maxLife),
      active: data.active === 'true',
      label,
    })),
    floor: listed(ground.cells),
    walls: listed(ground.walls),
    doors: mirrored('[data-feature="door"]').map(({ data, cell }) => ({
      cell,
      edges: listed(data.edges),
      open: data.open === 'true',
      locked: data.locked === 'true',
    })),
    features: mirrored('[data-feature]:not([data-feature="door"])').map(({ data, cell }) => ({
      kind: data.feature ?? '',
      cell,
      leadsTo: data.leadsTo,
    })),
    offers: mirrored('[data-offer]').map(({ data, cell, label }, position) => ({
      position,
      type: data.offer ?? '',
      cell,
      target: data.target,
      order: data.order,
      opens: data.open === 'true',
      fatigue: Number(data.fatigue),
      risky: data.risky === 'true',
      label,
    })),
    buttons: all('.action-bar button:not([aria-disabled="true"], [data-spent="true"])').map(
      ({ dataset }) => dataset.command ?? dataset.group ?? dataset.shortcut ?? '',
    ),
    suggestions: all('[data-monster-list] [data-monster-turn]').map(({ dataset, textContent }) => ({
      figure: dataset.monsterTurn ?? '',
      target: dataset.target,
      waits: textContent === 'Waits',
    })),
    attacksLeft: Number(all('[data-allowance="attacks"]')[0]?.dataset.count ?? 0),
    belt: all('[data-hero][data-active="true"] [data-ready]').map((item) => item.ariaLabel ?? ''),
  };
}

export const lookAt = (page: Page): Promise<Look> => page.evaluate(readPage);

export const standing = (look: Look, side: string): Figure[] =>
  look.figures.filter((figure) => figure.side === side && figure.life > 0);

export const activeFigure = (look: Look): Figure | undefined => look.figures.find(({ active }) => active);

export const offersOf = (look: Look, type: string): Offer[] =>
  look.offers.filter((offer) => offer.type === type);
