import { reject } from '../bundle/bad-file.ts';
import { causesFrom } from '../files/problem.ts';
import { isRecord, valueAt } from '../files/schema-walk.ts';

// Files that are recognised but not imported. Each refusal names the tool, and what to bring in their place.

const toolCause = causesFrom({
  dungeonScrawl: {
    en: 'This is a Dungeon Scrawl save, which Oubliette does not read. In Dungeon Scrawl, export the map as a PNG picture (70 pixels to a square by default), and open that.',
    fr: 'C’est une sauvegarde de Dungeon Scrawl, qu’Oubliette ne lit pas. Dans Dungeon Scrawl, exportez la carte en image PNG (70 pixels par case par défaut), puis ouvrez celle-ci.',
  },
  mapTool: {
    en: 'This is a MapTool file, which Oubliette does not read. In MapTool, export a screenshot of the map as a PNG picture, or open the Universal VTT file that the map came from.',
    fr: 'C’est un fichier MapTool, qu’Oubliette ne lit pas. Dans MapTool, exportez une capture de la carte en image PNG, ou ouvrez le fichier Universal VTT dont elle provient.',
  },
  valkyrie: {
    en: 'This is a Valkyrie quest, which names board-game tiles and holds no map. Open a PNG or JPEG picture of the laid-out board.',
    fr: 'C’est une quête Valkyrie, qui nomme des dalles de jeu et ne contient pas de carte. Ouvrez une image PNG ou JPEG du plateau monté.',
  },
  ldtk: {
    en: 'This is an LDtk file, which Oubliette does not read. In LDtk, turn on the project’s Tiled export, save, and open the .tmx map.',
    fr: 'C’est un fichier LDtk, qu’Oubliette ne lit pas. Dans LDtk, activez l’export Tiled du projet, enregistrez, puis ouvrez la carte .tmx.',
  },
  dungeondraft: {
    en: 'This is a Dungeondraft project, which Oubliette does not read. In Dungeondraft, export it as Universal VTT, and open the .dd2vtt file.',
    fr: 'C’est un projet Dungeondraft, qu’Oubliette ne lit pas. Dans Dungeondraft, exportez-le en Universal VTT, puis ouvrez le fichier .dd2vtt.',
  },
  foundry: {
    en: 'This is a Foundry VTT scene, which Oubliette does not read. Export the map as Universal VTT from the tool that drew it, such as Dungeondraft or Dungeon Alchemist, or open the scene’s picture.',
    fr: 'C’est une scène Foundry VTT, qu’Oubliette ne lit pas. Exportez la carte en Universal VTT depuis l’outil qui l’a dessinée, comme Dungeondraft ou Dungeon Alchemist, ou ouvrez l’image de la scène.',
  },
});
type Tool = Parameters<typeof toolCause>[0];

const ZIP_ENTRIES: [Tool, string[]][] = [
  ['dungeonScrawl', ['map']],
  ['mapTool', ['content.xml', 'properties.xml']],
  ['valkyrie', ['quest.ini']],
];

const JSON_PATHS: [Tool, string[]][] = [
  ['ldtk', ['__header__.app']],
  ['ldtk', ['jsonVersion', 'defs']],
  ['dungeondraft', ['header.creation_build', 'world']],
  ['dungeonScrawl', ['state.document.nodes']],
  ['foundry', ['walls', 'grid', 'width', 'height']],
];

/** A scene with its preview picture is far shorter. */
const LONGEST_PACK_LINE = 4_000_000;

function refuseFirst(signs: [Tool, string[]][], isThere: (sign: string) => boolean): void {
  const found = signs.find(([, all]) => all.every(isThere));
  if (found) reject(toolCause(found[0]));
}

export function refuseOtherToolsZip(paths: readonly string[]): void {
  refuseFirst(ZIP_ENTRIES, (path) => paths.includes(path));
}

export function refuseOtherToolsJson(json: unknown): void {
  if (isRecord(json)) refuseFirst(JSON_PATHS, (path) => valueAt(json, path.split('.')) !== undefined);
}

/** A pack has one scene to a line, and is not JSON as a whole. */
export function refuseFoundryPack(text: string): void {
  const firstLine = /^(\{.*\})\r?\n\{/.exec(text.slice(0, LONGEST_PACK_LINE))?.[1] ?? '';
  if (['"walls":', '"grid":'].every((key) => firstLine.includes(key))) reject(toolCause('foundry'));
}
