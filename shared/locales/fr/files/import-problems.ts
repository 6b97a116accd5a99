export const importCause = {
  unknownFormat:
    'Oubliette ne connaît pas ce genre de fichier. Il ouvre ses propres scénarios et archives, les cartes Universal VTT, Foundry, Tiled, Watabou et donjon, et les images PNG, JPEG ou WebP.',
  loneCampaign: 'C’est le plan d’une campagne, sans ses scénarios. Ouvrez son fichier .oubliette.',
  mapTooLarge:
    'La carte mesure {width, number} × {height, number} cases, et la limite est de {limit} × {limit}.',
  tooMany:
    'La carte contient plus de {limit, number} {what, select, segments {segments de mur} cells {cases dans l’ensemble de ses calques et formes} elements {éléments XML} other {salles et couloirs distincts}}.',
  noFloor: 'Aucune case de cette carte n’a été reconnue comme du sol.',
  noFloorLayer:
    'Cette carte n’a ni calque de tuiles rempli, ni formes désignées comme du sol\u00a0: il n’y a rien où marcher.',
  tooLittleFloor:
    'Le sol n’a que {count, plural, one {# case} other {# cases}} d’un seul tenant. Il en faut {needed} pour quatre héros et un but.',
  notSquare: 'Cette carte est de type {name}. Seule une carte orthogonale convient à une grille carrée.',
  tileset: 'C’est un jeu de tuiles Tiled, pas une carte. Ouvrez la carte .tmx, .tmj ou .json qui l’utilise.',
  thumbnail:
    'Cette image est trop petite pour la scène, qui demande au moins {width} pixels sur {height}. C’est peut-être une vignette\u00a0: choisissez la carte elle-même.',
  noScene: 'Ce fichier a une entrée par ligne, comme un compendium Foundry, mais aucune n’est une scène.',
  packTooLong: 'Ce compendium dépasse {limit, number} lignes. Dans Foundry, exportez la seule scène voulue.',
  badLayer:
    'Le calque «\u00a0{name}\u00a0» est endommagé\u00a0: il devrait contenir {count, number} tuiles, et ce n’est pas le cas.',
  unknownEncoding:
    'Le calque «\u00a0{name}\u00a0» est stocké en «\u00a0{found}\u00a0». Oubliette lit le CSV, le XML et le base64, brut ou compressé en gzip, zlib ou zstd.',
  xmlEntities:
    'Ce fichier XML définit ses propres entités, ce que ne fait aucune carte Tiled. Il n’a pas été lu.',
  xmlTooDeep: 'Les éléments sont imbriqués sur plus de {limit} niveaux.',
  xmlCutOff: 'Le fichier s’arrête avant la balise fermante map\u00a0: il est tronqué.',
  badXml: 'Ce n’est pas du XML valide.',
  badJson: 'Ce n’est pas du JSON valide.',
  unknownToken: '«\u00a0{name}\u00a0» n’est pas une case d’une carte donjon.',
};

export const importWarning = {
  floorFromWalls:
    'Le fichier ne dit pas quelles cases sont du sol. Celles entre les murs ont été retenues{outside, select, true {, avec le terrain extérieur} other {}}. Une forme fermée et sans porte qui s’y dresse compte comme de la roche.',
  gaps: '{count, plural, one {# salle donne} other {# salles donnent}} sur l’extérieur par une brèche du mur. Le sol s’arrête à la brèche.',
  thinWays:
    'Le sol est trop étroit ou trop oblique pour la grille en {count, plural, one {# endroit} other {# endroits}}, où un passage a été ouvert.',
  doorsOutside:
    'Du sol est peut-être perdu : {count, plural, one {# porte située hors des murs a été omise} other {# portes situées hors des murs ont été omises}}. Pour garder ce terrain, jouez aussi hors des murs.',
  pictureElsewhere:
    'Le fichier ne contient pas d’image, seulement un nom : « {name} ». Oubliette dessine le sol, et l’éditeur peut y placer l’image.',
  pictureApart:
    'L’image de la scène est un fichier à part, «\u00a0{name}\u00a0». Sans elle, Oubliette dessine le sol.',
  sceneGuessed:
    'Le fichier contient plusieurs scènes, et «\u00a0{name}\u00a0» a été prise. Choisissez-en une autre avec --scene\u00a0: {names}.',
  pictureStretched:
    'L’image n’a pas les proportions de la scène, et a été étirée. Vérifiez que c’est la bonne.',
  keyPlaced:
    '{count, plural, one {# porte est verrouillée. Sa clé se trouve} other {# portes sont verrouillées. Une seule clé les ouvre, et se trouve}} là où les héros peuvent aller sans elle.',
  guardedDoorsLost:
    '{count, plural, one {# porte secrète ou verrouillée ne sépare pas deux cases de sol, et a été écartée} other {# portes secrètes ou verrouillées ne séparent pas deux cases de sol, et ont été écartées}}.',
  clearWalls:
    '{count, plural, one {# fenêtre, clôture ou paroi à sens unique devient un simple mur} other {# fenêtres, clôtures ou parois à sens unique deviennent de simples murs}}.',
  passableWalls:
    '{count, plural, one {# mur que l’on peut traverser a été écarté} other {# murs que l’on peut traverser ont été écartés}}.',
  wallsOffPicture:
    '{count, plural, one {# mur ou porte se trouve dans la marge de la scène, et a été écarté} other {# murs ou portes se trouvent dans la marge de la scène, et ont été écartés}}.',
  notSquareGrid:
    'La scène a des hexagones ou n’a pas de grille\u00a0: des cases de la même taille y ont été posées.',
  severalLevels: 'La scène a {count} niveaux, dont tous les murs ont été posés sur une seule carte.',
  floorFromPicture: 'Le fichier n’a pas de murs\u00a0: le sol a été deviné d’après l’image.',
  allFloor: 'Le fichier n’a pas de murs\u00a0: toutes les cases sont prises pour du sol.',
  openPortals:
    '{count, plural, one {# ouverture n’est pas marquée comme fermée} other {# ouvertures ne sont pas marquées comme fermées}}\u00a0: porte ouverte ou fenêtre\u00a0? Choix retenu\u00a0: {windows, select, true {des fenêtres, murées} other {des portes ouvertes}}.',
  noPicture: 'Le fichier n’a pas d’image\u00a0: Oubliette dessine le sol.',
  pictureLeftOut:
    'Un scénario .json ne transporte pas d’images\u00a0: elles ont été omises. Écrivez un fichier .oubliette pour les garder.',
  editedElsewhere:
    'Oubliette a exporté ce fichier, mais ses murs ou ses portes ont changé depuis. La carte a été lue d’après eux, sans l’histoire ni les monstres.',
  gridFound:
    'La grille a été devinée\u00a0: {pixels, number} pixels par case. Vérifiez qu’elle est bien alignée.',
  gridNotFound:
    'Aucune grille n’a été trouvée dans l’image\u00a0: une case mesure {pixels, number} pixels par défaut. Alignez-la.',
  rolesGuessed: 'Tiled ne distingue pas le sol des murs. Sol\u00a0: {floor}. Murs\u00a0: {wall}.',
  rimIsWall:
    'Les tuiles du pourtour de la carte ({names}) ont été prises pour des murs. Si c’est un terrain dégagé, faites-en du sol.',
  rimIsFloor:
    'Les tuiles du pourtour de la carte ({names}) ont été prises pour un terrain dégagé. Si c’est de la roche, faites-en des murs.',
  collisionShapes: 'Les tuiles qui ont une forme de collision ont été prises pour des murs : {names}.',
  hiddenLeftOut:
    'Ces calques sont masqués dans Tiled et ont été omis : {names}. Donnez un rôle à un calque pour l’utiliser.',
  hiddenRead: 'Ces calques sont masqués dans Tiled, mais ont tout de même été lus : {names}.',
  templates:
    'Les modèles sont des fichiers à part et ne sont pas lus : {names}. La nature et la taille de leurs objets ont été devinées : vérifiez-les, ou exportez depuis Tiled en détachant les modèles.',
  tilesetsApart:
    'Ces jeux de tuiles sont des fichiers à part et ne sont pas lus : {names}. Pour utiliser leurs classes, formes de collision, terrains et alignement, exportez depuis Tiled en intégrant les jeux de tuiles.',
  otherGame:
    'Les monstres, pièges et trésors du fichier viennent d’un autre jeu. Les notes du Seigneur les citent, et aucun n’est placé.',
  textCut: 'Un récit ou une note dépassait {limit, number} caractères : sa fin a été coupée.',
  tileArt:
    'Les images des jeux de tuiles sont des fichiers à part et ne sont pas importées\u00a0: Oubliette dessine le sol.',
  plainDoors:
    '{count, plural, one {# porte verrouillée ou piégée devient une porte ordinaire} other {# portes verrouillées ou piégées deviennent des portes ordinaires}}.',
  unknownDoors:
    '{count, plural, one {# porte d’un type inconnu devient ordinaire} other {# portes d’un type inconnu deviennent ordinaires}}.',
  columns:
    '{count, plural, one {# colonne, placée entre les cases, a été omise} other {# colonnes, placées entre les cases, ont été omises}}.',
  unreachable:
    'Du sol est perdu : {parts, plural, one {# zone inaccessible depuis le départ a été omise} other {# zones inaccessibles depuis le départ ont été omises}} ({cells, plural, one {# case} other {# cases}}).',
  linked:
    '{count, plural, one {# zone était inaccessible} other {# zones étaient inaccessibles}} à pied\u00a0: des escaliers ont été ajoutés.',
  fords:
    'Des obstacles isolaient une partie de la carte\u00a0: un passage a été ouvert sur {count, plural, one {# case} other {# cases}}.',
  startGuessed: 'Le fichier n’indique pas d’entrée\u00a0: un départ a été choisi.',
  notStocked: 'La carte est trop étroite pour être peuplée\u00a0: elle reste vide.',
};
