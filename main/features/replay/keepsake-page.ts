import { createHash } from 'node:crypto';
import { CHART, layOutChart } from '../../../shared/core/chart-layout.ts';
import { formatText } from '../../../shared/core/format.ts';
import type { Chart, GameStory, Sketch } from '../../../shared/core/game-story.ts';
import { type Language, textIn } from '../../../shared/core/text.ts';
import { FAINT, ICON_SIDE, INKS, iconPath, keepsakeWords as words } from './keepsake-look.ts';
import player from './keepsake-player.js?raw';

/** Text that is already markup. Anything else that goes into a template is escaped. */
class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | null | undefined | Part[];

function written(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(written).join('');
  if (!part && part !== 0) return '';
  return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const html = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(String.raw({ raw: strings }, ...parts.map(written)));

const STYLE = new Markup(`
body { max-width: 1000px; margin: 0 auto; padding: 24px 16px; background: ${INKS.ground}; color: ${INKS.text};
  font: 17px/1.4 Georgia, serif; overflow-wrap: anywhere; }
h1, h2 { margin: 0.8em 0 0.3em; color: ${INKS.gold}; font-weight: normal; }
h3, p, ul, dl { margin: 0.3em 0; }
ul { padding: 0; list-style: none; }
li { margin: 0.35em 0; }
small, dt, footer { color: ${INKS.muted}; }
footer { margin-top: 2em; font-size: 13px; }
.map { display: block; width: 100%; max-height: 75vh; stroke-linecap: round; stroke-linejoin: round; }
.faint { opacity: ${FAINT}; }
.controls { display: flex; align-items: center; gap: 12px; margin-top: 8px; white-space: nowrap; }
.controls input { flex: 1; min-width: 0; accent-color: ${INKS.gold}; }
.controls button { padding: 6px 16px; border: 0; border-radius: 6px; background: ${INKS.gold}; color: #000; font: inherit; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr)); gap: 0 36px; }
.tallies { display: grid; grid-template-columns: repeat(auto-fit, minmax(170px, 1fr)); gap: 12px; margin-top: 24px; }
.tallies section { padding: 6px 12px; border: 1px solid ${INKS.grid}; border-radius: 8px; }
.key { margin-right: 12px; white-space: nowrap; }
dd { margin: 0; }
dl { display: grid; grid-template-columns: 1fr auto; font-size: 15px; }
@media (prefers-reduced-motion: no-preference) { [data-token] { transition: transform 0.25s; } }
`);

function tokenOf({ name, icon, colour, size }: Sketch['tokens'][number], language: Language): Markup {
  return html`<g data-token style="display: none"><title>${textIn(name, language)}</title><g transform="scale(${size})">
<circle r="0.46" fill="${colour}" stroke="#000" stroke-width="0.05"/>
<use href="#icon-${icon}" fill="#fff" transform="translate(-0.32 -0.34) scale(${0.64 / ICON_SIDE})"/>
<rect x="-0.4" y="0.38" height="0.12" fill="#dc5a54" stroke="#000" stroke-width="0.02"/></g></g>`;
}

function replayOf({ box, shapes, tokens, frames }: Sketch, language: Language): Markup {
  const icons = [...new Set(tokens.map(({ icon }) => icon))];
  const captioned = frames.map(({ step, round, places }) => ({
    step,
    places,
    caption: formatText(words.round, language, { round }),
  }));
  const [play, pause] = [textIn(words.play, language), textIn(words.pause, language)];
  const paths = shapes.map(
    ({ path, fill = 'none', stroke = 'none', width = 0, opacity = 1, from = 0 }) =>
      html`<g data-from="${from}"><path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" opacity="${opacity}"/></g>`,
  );
  return html`<svg class="map" role="img" aria-label="${textIn(words.map, language)}" viewBox="${box.x} ${box.y} ${box.width} ${box.height}">
<defs>${icons.map((icon) => html`<path id="icon-${icon}" d="${iconPath(icon)}"/>`)}</defs>
${paths}${tokens.map((token) => tokenOf(token, language))}</svg>
<div class="controls"><button id="play" data-play="${play}" data-pause="${pause}">${play}</button>
<input id="slider" type="range" aria-label="${textIn(words.slider, language)}" max="${frames.length - 1}" value="${frames.length - 1}">
<span id="caption"></span></div>
<script id="frames" type="application/json">${new Markup(JSON.stringify(captioned).replaceAll('<', '\\u003c'))}</script>
<script>${new Markup(player)}</script>`;
}

function chartOf(chart: Chart, story: GameStory, language: Language): Markup {
  const { lines, grid, labels } = layOutChart(chart, story);
  const stroked = (path: string, index: number): Markup =>
    html`<path d="${path}" fill="none" stroke="${lines[index]?.colour}" stroke-width="2" stroke-dasharray="${lines[index]?.dashes.join(' ')}"/>`;
  const title = textIn(chart.title, language);
  return html`<section><h2>${title}</h2>
<svg role="img" aria-label="${title}" viewBox="0 0 ${CHART.width} ${CHART.height}" font-size="11" fill="${INKS.muted}">
<path d="${grid}" stroke="${INKS.grid}"/>${lines.map(({ path }, index) => stroked(path, index))}
${labels.map(({ text, x, y, anchor }) => html`<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`)}</svg>
<p>${chart.series.map(({ name }, index) => html`<small class="key"><svg width="26" height="10">${stroked('M0 5H26', index)}</svg> ${textIn(name, language)}</small> `)}</p></section>`;
}

function sectionOf({ title, lines }: GameStory['sections'][number], language: Language): Markup {
  const items = lines.map(
    ({ round, text }) =>
      html`<li>${round && html`<small>${formatText(words.round, language, { round })}</small> `}${textIn(text, language)}</li>`,
  );
  return html`<section><h2>${textIn(title, language)}</h2><ul>${items}</ul></section>`;
}

function tallyOf({ name, rows }: GameStory['tallies'][number], language: Language): Markup {
  const items = rows.map(({ label, value }) => html`<dt>${textIn(label, language)}</dt><dd>${value}</dd>`);
  return html`<section><h3>${textIn(name, language)}</h3><dl>${items}</dl></section>`;
}

/** One file, which asks nothing of the network and may run no script but its own. */
export function keepsakePage(story: GameStory, sketch: Sketch | null, language: Language): string {
  const title = textIn(story.title, language);
  const playerHash = createHash('sha256').update(player).digest('base64');
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${playerHash}'">
<meta name="generator" content="Oubliette keepsake 1">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1><p>${textIn(story.outcome, language)}</p>
${sketch && replayOf(sketch, language)}
<div class="columns">${story.charts.map((chart) => chartOf(chart, story, language))}
${story.sections.map((section) => sectionOf(section, language))}</div>
<div class="tallies">${story.tallies.map((tally) => tallyOf(tally, language))}</div></main>
<footer>${textIn(words.credit, language)}</footer></body></html>
`.text;
}
