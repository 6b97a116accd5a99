import { causesFrom, type Problem } from '../files/problem.ts';

/** Why another tool's map is refused. */
export const importCause = causesFrom({
  unknownFormat: {
    en: 'Oubliette does not know this kind of file. It opens its own scenarios and bundles, Universal VTT, Tiled, Watabou and donjon maps, and PNG, JPEG or WebP pictures.',
    fr: 'Oubliette ne connaît pas ce genre de fichier. Il ouvre ses propres scénarios et archives, les cartes Universal VTT, Tiled, Watabou et donjon, et les images PNG, JPEG ou WebP.',
  },
  loneCampaign: {
    en: 'This is a campaign’s outline, without its scenarios. Open its .oubliette file.',
    fr: 'C’est le plan d’une campagne, sans ses scénarios. Ouvrez son fichier .oubliette.',
  },
  mapTooLarge: {
    en: 'The map measures {width, number} × {height, number} squares, and the limit is {limit} × {limit}.',
    fr: 'La carte mesure {width, number} × {height, number} cases, et la limite est de {limit} × {limit}.',
  },
  tooMany: {
    en: 'The map holds more than {limit, number} {what, select, segments {wall segments} cells {squares in all its layers and shapes} elements {XML elements} other {separate rooms and corridors}}.',
    fr: 'La carte contient plus de {limit, number} {what, select, segments {segments de mur} cells {cases dans l’ensemble de ses calques et formes} elements {éléments XML} other {salles et couloirs distincts}}.',
  },
  noFloor: {
    en: 'No square of this map was found to be floor.',
    fr: 'Aucune case de cette carte n’a été reconnue comme du sol.',
  },
  noFloorLayer: {
    en: 'This map has no tile layer with anything on it, and no shapes named as floor, so there is nothing to walk on.',
    fr: 'Cette carte n’a ni calque de tuiles rempli, ni formes désignées comme du sol : il n’y a rien où marcher.',
  },
  tooLittleFloor: {
    en: 'The floor has only {count, plural, one {# square} other {# squares}} in one piece. Four heroes and a goal need {needed}.',
    fr: 'Le sol n’a que {count, plural, one {# case} other {# cases}} d’un seul tenant. Il en faut {needed} pour quatre héros et un but.',
  },
  notSquare: {
    en: 'This map is {name}. Only an orthogonal map fits a grid of squares.',
    fr: 'Cette carte est de type {name}. Seule une carte orthogonale convient à une grille carrée.',
  },
  tileset: {
    en: 'This is a Tiled tileset, not a map. Open the .tmx, .tmj or .json map that uses it.',
    fr: 'C’est un jeu de tuiles Tiled, pas une carte. Ouvrez la carte .tmx, .tmj ou .json qui l’utilise.',
  },
  badLayer: {
    en: 'The layer “{name}” is damaged: it should hold {count, number} tiles, and does not.',
    fr: 'Le calque « {name} » est endommagé : il devrait contenir {count, number} tuiles, et ce n’est pas le cas.',
  },
  unknownEncoding: {
    en: 'The layer “{name}” is stored as “{found}”. Oubliette reads CSV, XML and base64, plain or with gzip, zlib or zstd.',
    fr: 'Le calque « {name} » est stocké en « {found} ». Oubliette lit le CSV, le XML et le base64, brut ou compressé en gzip, zlib ou zstd.',
  },
  xmlEntities: {
    en: 'This XML file defines entities of its own, which no Tiled map does. It was not read.',
    fr: 'Ce fichier XML définit ses propres entités, ce que ne fait aucune carte Tiled. Il n’a pas été lu.',
  },
  xmlTooDeep: {
    en: 'Elements are nested more than {limit} deep.',
    fr: 'Les éléments sont imbriqués sur plus de {limit} niveaux.',
  },
  xmlCutOff: {
    en: 'The file ends before its closing map tag: it was cut off.',
    fr: 'Le fichier s’arrête avant la balise fermante map : il est tronqué.',
  },
  badXml: { en: 'This is not valid XML.', fr: 'Ce n’est pas du XML valide.' },
  badJson: { en: 'This is not valid JSON.', fr: 'Ce n’est pas du JSON valide.' },
  unknownToken: {
    en: '“{name}” is not a square of a donjon map.',
    fr: '« {name} » n’est pas une case d’une carte donjon.',
  },
});

/** What an import guessed or could not keep. */
export const importWarning = causesFrom({
  floorFromWalls: {
    en: 'The file does not say which squares are floor. Those inside the walls were taken{outside, select, true {, with the ground outside} other {}}. A closed shape with no door that stands within them counts as solid rock.',
    fr: 'Le fichier ne dit pas quelles cases sont du sol. Celles entre les murs ont été retenues{outside, select, true {, avec le terrain extérieur} other {}}. Une forme fermée et sans porte qui s’y dresse compte comme de la roche.',
  },
  gaps: {
    en: '{count, plural, one {# room is} other {# rooms are}} open to the outside through a gap in the wall. The floor ends at the gap.',
    fr: '{count, plural, one {# salle donne} other {# salles donnent}} sur l’extérieur par une brèche du mur. Le sol s’arrête à la brèche.',
  },
  thinWays: {
    en: 'The floor is too thin or slanted for the grid in {count, plural, one {# place} other {# places}}, where a way was opened.',
    fr: 'Le sol est trop étroit ou trop oblique pour la grille en {count, plural, one {# endroit} other {# endroits}}, où un passage a été ouvert.',
  },
  doorsOutside: {
    en: 'Floor may be lost: {count, plural, one {# door stands outside the walls and was} other {# doors stand outside the walls and were}} left out. To keep the ground there, play outside the walls too.',
    fr: 'Du sol est peut-être perdu : {count, plural, one {# porte située hors des murs a été omise} other {# portes situées hors des murs ont été omises}}. Pour garder ce terrain, jouez aussi hors des murs.',
  },
  pictureElsewhere: {
    en: 'The file holds no picture, only a name: “{name}”. Oubliette draws the floor, and the editor can put the picture under it.',
    fr: 'Le fichier ne contient pas d’image, seulement un nom : « {name} ». Oubliette dessine le sol, et l’éditeur peut y placer l’image.',
  },
  floorFromPicture: {
    en: 'The file has no walls, so the floor was guessed from the picture.',
    fr: 'Le fichier n’a pas de murs : le sol a été deviné d’après l’image.',
  },
  allFloor: {
    en: 'The file has no walls, so every square was taken for floor.',
    fr: 'Le fichier n’a pas de murs : toutes les cases sont prises pour du sol.',
  },
  openPortals: {
    en: '{count, plural, one {# opening is} other {# openings are}} not marked as closed, which may mean an open door or a window. Taken for {windows, select, true {windows, and walled up} other {open doors}}.',
    fr: '{count, plural, one {# ouverture n’est pas marquée comme fermée} other {# ouvertures ne sont pas marquées comme fermées}} : porte ouverte ou fenêtre ? Choix retenu : {windows, select, true {des fenêtres, murées} other {des portes ouvertes}}.',
  },
  noPicture: {
    en: 'The file has no picture, so Oubliette draws the floor.',
    fr: 'Le fichier n’a pas d’image : Oubliette dessine le sol.',
  },
  pictureLeftOut: {
    en: 'A .json scenario carries no pictures, so they were left out. Write a .oubliette file to keep them.',
    fr: 'Un scénario .json ne transporte pas d’images : elles ont été omises. Écrivez un fichier .oubliette pour les garder.',
  },
  editedElsewhere: {
    en: 'Oubliette exported this file, but its walls or doors have changed since. The map was read from those, without the story or the monsters.',
    fr: 'Oubliette a exporté ce fichier, mais ses murs ou ses portes ont changé depuis. La carte a été lue d’après eux, sans l’histoire ni les monstres.',
  },
  gridFound: {
    en: 'The grid was guessed: {pixels, number} pixels to a square. Check that it lines up.',
    fr: 'La grille a été devinée : {pixels, number} pixels par case. Vérifiez qu’elle est bien alignée.',
  },
  gridNotFound: {
    en: 'No grid was found in the picture, so a square was given {pixels, number} pixels. Line it up.',
    fr: 'Aucune grille n’a été trouvée dans l’image : une case mesure {pixels, number} pixels par défaut. Alignez-la.',
  },
  rolesGuessed: {
    en: 'Tiled does not say what is floor or wall. Floor: {floor}. Wall: {wall}.',
    fr: 'Tiled ne distingue pas le sol des murs. Sol : {floor}. Murs : {wall}.',
  },
  rimIsWall: {
    en: 'The tiles round the map’s rim ({names}) were taken for walls. If they are open ground, make them floor.',
    fr: 'Les tuiles du pourtour de la carte ({names}) ont été prises pour des murs. Si c’est un terrain dégagé, faites-en du sol.',
  },
  rimIsFloor: {
    en: 'The tiles round the map’s rim ({names}) were taken for open ground. If they are rock, make them walls.',
    fr: 'Les tuiles du pourtour de la carte ({names}) ont été prises pour un terrain dégagé. Si c’est de la roche, faites-en des murs.',
  },
  collisionShapes: {
    en: 'Tiles with a collision shape were taken for walls: {names}.',
    fr: 'Les tuiles qui ont une forme de collision ont été prises pour des murs : {names}.',
  },
  hiddenLeftOut: {
    en: 'These layers are hidden in Tiled, and were left out: {names}. Give one a role to use it.',
    fr: 'Ces calques sont masqués dans Tiled et ont été omis : {names}. Donnez un rôle à un calque pour l’utiliser.',
  },
  hiddenRead: {
    en: 'These layers are hidden in Tiled, but were read all the same: {names}.',
    fr: 'Ces calques sont masqués dans Tiled, mais ont tout de même été lus : {names}.',
  },
  templates: {
    en: 'Templates are separate files and are not read: {names}. Their objects’ kind and size were guessed, so check them, or export from Tiled with “Detach templates” on.',
    fr: 'Les modèles sont des fichiers à part et ne sont pas lus : {names}. La nature et la taille de leurs objets ont été devinées : vérifiez-les, ou exportez depuis Tiled en détachant les modèles.',
  },
  tilesetsApart: {
    en: 'These tilesets are separate files and are not read: {names}. To use their classes, collision shapes, terrains and alignment, export from Tiled with “Embed tilesets” on.',
    fr: 'Ces jeux de tuiles sont des fichiers à part et ne sont pas lus : {names}. Pour utiliser leurs classes, formes de collision, terrains et alignement, exportez depuis Tiled en intégrant les jeux de tuiles.',
  },
  otherGame: {
    en: 'The file’s monsters, traps and treasure belong to another game. The overlord’s notes name them, and none is placed.',
    fr: 'Les monstres, pièges et trésors du fichier viennent d’un autre jeu. Les notes du Seigneur les citent, et aucun n’est placé.',
  },
  textCut: {
    en: 'A story or a note was longer than {limit, number} characters, and its end was cut.',
    fr: 'Un récit ou une note dépassait {limit, number} caractères : sa fin a été coupée.',
  },
  tileArt: {
    en: 'Tileset pictures are separate files and are not imported: Oubliette draws the floor.',
    fr: 'Les images des jeux de tuiles sont des fichiers à part et ne sont pas importées : Oubliette dessine le sol.',
  },
  plainDoors: {
    en: '{count, plural, one {# locked or trapped door is now an ordinary door} other {# locked or trapped doors are now ordinary doors}}.',
    fr: '{count, plural, one {# porte verrouillée ou piégée devient une porte ordinaire} other {# portes verrouillées ou piégées deviennent des portes ordinaires}}.',
  },
  unknownDoors: {
    en: '{count, plural, one {# door is} other {# doors are}} of an unknown type, and taken for ordinary.',
    fr: '{count, plural, one {# porte d’un type inconnu devient ordinaire} other {# portes d’un type inconnu deviennent ordinaires}}.',
  },
  columns: {
    en: '{count, plural, one {# column stands between squares and was} other {# columns stand between squares and were}} left out.',
    fr: '{count, plural, one {# colonne, placée entre les cases, a été omise} other {# colonnes, placées entre les cases, ont été omises}}.',
  },
  unreachable: {
    en: 'Floor is lost: {parts, plural, one {# area} other {# areas}} ({cells, plural, one {# square} other {# squares}}) cannot be reached from the start, and {parts, plural, one {was} other {were}} left out.',
    fr: 'Du sol est perdu : {parts, plural, one {# zone inaccessible depuis le départ a été omise} other {# zones inaccessibles depuis le départ ont été omises}} ({cells, plural, one {# case} other {# cases}}).',
  },
  linked: {
    en: '{count, plural, one {# area} other {# areas}} could not be reached on foot, so stairs were added.',
    fr: '{count, plural, one {# zone était inaccessible} other {# zones étaient inaccessibles}} à pied : des escaliers ont été ajoutés.',
  },
  fords: {
    en: 'Obstacles cut off part of the map, so a way was made over {count, plural, one {# square} other {# squares}}.',
    fr: 'Des obstacles isolaient une partie de la carte : un passage a été ouvert sur {count, plural, one {# case} other {# cases}}.',
  },
  startGuessed: {
    en: 'The file marks no entrance, so a start was chosen.',
    fr: 'Le fichier n’indique pas d’entrée : un départ a été choisi.',
  },
  notStocked: {
    en: 'The map is too cramped to stock, so it was left empty.',
    fr: 'La carte est trop étroite pour être peuplée : elle reste vide.',
  },
});

/** Such a warning comes before those about guesses, and stands out. */
export const losesFloor = ({ cause }: Problem): boolean =>
  ['unreachable', 'doorsOutside'].includes(cause.code);
