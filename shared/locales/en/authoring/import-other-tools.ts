export const toolCause = {
  dungeonScrawl:
    'This is a Dungeon Scrawl save, which Oubliette does not read. In Dungeon Scrawl, export the map as a PNG picture (70 pixels to a square by default), and open that.',
  mapTool:
    'This is a MapTool file, which Oubliette does not read. In MapTool, export a screenshot of the map as a PNG picture, or open the Universal VTT file that the map came from.',
  valkyrie:
    'This is a Valkyrie quest, which names board-game tiles and holds no map. Open a PNG or JPEG picture of the laid-out board.',
  ldtk: 'This is an LDtk file, which Oubliette does not read. In LDtk, turn on the project’s Tiled export, save, and open the .tmx map.',
  dungeondraft:
    'This is a Dungeondraft project, which Oubliette does not read. In Dungeondraft, export it as Universal VTT, and open the .dd2vtt file.',
  foundryDatabase:
    'This is part of a database, such as a pack of Foundry VTT 11 or later, which Oubliette does not read. In Foundry, right-click the scene, choose Export Data, and open the .json file.',
};
