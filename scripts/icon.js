// Draws the app's icon into build/: npm run icon
// Its emblem is "Dungeon gate" by Delapouite, from game-icons.net, under CC BY 3.0.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensureDependencies } from './lib/dependencies.js';
import { inPackage, ROOT } from './lib/paths.js';
import { runScript } from './lib/processes.js';

/** electron-builder makes the Windows and macOS icons from the first. Linux takes the others as they are. */
const SIDES = {
  'icon.png': 1024,
  'icons/512x512.png': 512,
  'icons/256x256.png': 256,
  'icons/128x128.png': 128,
  'icons/48x48.png': 48,
};

function drawing(side, emblem) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 1024 1024">
    <radialGradient id="night" cy="0.7" r="0.75">
      <stop stop-color="#6b2f14"/><stop offset="0.5" stop-color="#20171a"/><stop offset="1" stop-color="#0a0b0e"/>
    </radialGradient>
    <linearGradient id="gold" x2="0" y2="1">
      <stop stop-color="#f6e2a6"/><stop offset="1" stop-color="#c8963c"/>
    </linearGradient>
    <rect x="72" y="72" width="880" height="880" rx="190" fill="url(#night)" stroke="url(#gold)" stroke-width="16"/>
    <g transform="translate(179 166) scale(1.3)">${emblem.replaceAll('currentColor', 'url(#gold)')}</g>
  </svg>`;
}

await runScript(async () => {
  ensureDependencies();
  const { createCanvas, loadImage } = await import('@napi-rs/canvas');
  const { icons } = JSON.parse(readFileSync(inPackage('@iconify-json/game-icons', 'icons.json'), 'utf8'));
  for (const [name, side] of Object.entries(SIDES)) {
    const canvas = createCanvas(side, side);
    const picture = await loadImage(Buffer.from(drawing(side, icons['dungeon-gate'].body)));
    canvas.getContext('2d').drawImage(picture, 0, 0);
    const path = join(ROOT, 'build', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await canvas.encode('png'));
  }
});
