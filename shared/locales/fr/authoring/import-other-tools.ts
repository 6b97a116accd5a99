export const toolCause = {
  dungeonScrawl:
    'C’est une sauvegarde de Dungeon Scrawl, qu’Oubliette ne lit pas. Dans Dungeon Scrawl, exportez la carte en image PNG (70 pixels par case par défaut), puis ouvrez celle-ci.',
  mapTool:
    'C’est un fichier MapTool, qu’Oubliette ne lit pas. Dans MapTool, exportez une capture de la carte en image PNG, ou ouvrez le fichier Universal VTT dont elle provient.',
  valkyrie:
    'C’est une quête Valkyrie, qui nomme des dalles de jeu et ne contient pas de carte. Ouvrez une image PNG ou JPEG du plateau monté.',
  ldtk: 'C’est un fichier LDtk, qu’Oubliette ne lit pas. Dans LDtk, activez l’export Tiled du projet, enregistrez, puis ouvrez la carte .tmx.',
  dungeondraft:
    'C’est un projet Dungeondraft, qu’Oubliette ne lit pas. Dans Dungeondraft, exportez-le en Universal VTT, puis ouvrez le fichier .dd2vtt.',
  foundryDatabase:
    'C’est un morceau de base de données, comme un compendium de Foundry VTT 11 ou plus, qu’Oubliette ne lit pas. Dans Foundry, faites un clic droit sur la scène, exportez ses données, et ouvrez le fichier .json.',
};
