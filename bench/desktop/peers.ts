import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHROMIUM_SWITCHES } from '../../main/shell/chromium-switches.ts';
import { ROOT } from '../../scripts/lib/paths.js';

const MODULES = join(ROOT, 'node_modules');

/** Each peer sets the app's own switches, in the way that the app does. */
const OPENING = `const { app, BrowserWindow, ipcMain } = require('electron');
for (const { name, value } of ${JSON.stringify(CHROMIUM_SWITCHES)}) app.commandLine.appendSwitch(name, value);`;

function writeApp(folder: string, files: Record<string, string>): string {
  mkdirSync(folder);
  const all = { 'package.json': '{ "name": "peer", "main": "main.js" }', ...files };
  for (const [name, text] of Object.entries(all)) writeFileSync(join(folder, name), text);
  return folder;
}

/** A window of the app's size that shows one word. */
export function writeEmptyApp(folder: string): string {
  return writeApp(folder, {
    'index.html': '<!doctype html><title>Empty</title>Empty',
    'main.js': `${OPENING}
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`,
  });
}

const CLICK_MAIN = `${OPENING}
const { join } = require('node:path');
const Sqlite = require(${JSON.stringify(join(MODULES, 'better-sqlite3'))});
app.whenReady().then(() => {
  const database = new Sqlite(join(app.getPath('userData'), 'clicks.sqlite'));
  for (const pragma of ['locking_mode = EXCLUSIVE', 'journal_mode = WAL', 'synchronous = FULL', 'fullfsync = ON'])
    database.pragma(pragma);
  database.exec('CREATE TABLE clicks (x, y)');
  const insert = database.prepare('INSERT INTO clicks VALUES (?, ?)');
  ipcMain.handle('click', (_event, x, y) => insert.run(x, y).lastInsertRowid);
  const webPreferences = { preload: join(__dirname, 'preload.js') };
  new BrowserWindow({ width: 1440, height: 900, webPreferences }).loadFile('index.html');
});`;

const CLICK_PRELOAD = `const { contextBridge, ipcRenderer } = require('electron');
contextBridge.exposeInMainWorld('commit', (x, y) => ipcRenderer.invoke('click', x, y));`;

const clickPage = (width: number, height: number): string => `<!doctype html><title>Clicks</title>
<body style="margin: 0"><div class="board-surface"></div>
<script src="${pathToFileURL(join(MODULES, 'pixi.js', 'dist', 'pixi.min.js'))}"></script>
<script type="module">
PIXI.Ticker.system.autoStart = false;
PIXI.Ticker.system.stop();
const renderer = await PIXI.autoDetectRenderer({
  preference: ['webgl', 'canvas'], width: ${width}, height: ${height}, resolution: devicePixelRatio, autoDensity: true,
});
const picture = Object.assign(document.createElement('canvas'), { width: 48, height: 48 });
Object.assign(picture.getContext('2d'), { fillStyle: 'gold' }).fillRect(0, 0, 48, 48);
const token = new PIXI.Sprite(PIXI.Texture.from(picture));
const root = new PIXI.Container({ children: [token] });
function draw(revision) {
  renderer.render(root);
  renderer.canvas.dataset.drawn = revision;
}
draw(0);
document.querySelector('.board-surface').append(renderer.canvas);
addEventListener('pointerup', async ({ x, y }) => {
  const revision = await commit(x, y);
  token.position.set(x, y);
  requestAnimationFrame(() => draw(revision));
});
</script>`;

/** The least that a click can cost: one message, one row committed as the app commits, and one sprite on a cleared canvas. */
export function writeClickApp(folder: string, canvas: { width: number; height: number }): string {
  return writeApp(folder, {
    'main.js': CLICK_MAIN,
    'preload.js': CLICK_PRELOAD,
    'index.html': clickPage(canvas.width, canvas.height),
  });
}
