export const messages = {
  'relic.guide.headStart':
    'Pour abréger cette partie, <b>{who}</b> commence au niveau {level}, avec 12 Vies, 6 Influence, un trophée, 2 missions accomplies et la mission <b>{card}</b>.',
  'relic.guide.move.hunt':
    'Atteignez le <b>centre</b> avant votre rival. Son Gardien exige une <b>relique</b>, qui coûte 3 missions accomplies. Vous en avez 2, et une victoire achèvera la troisième. Chaque tour commence par un dé.',
  'relic.guide.move.corner':
    'Vous avez une relique. Arrêtez-vous maintenant sur un <b>angle</b> de l’anneau Extérieur, d’où part un pont. Une carte de votre main peut remplacer le dé : chacune dit où elle mène.',
  'relic.guide.move.guardian':
    'Vous voici sur l’anneau Médian. Visez le <b>Gardien</b>, tout en haut. Inutile de s’y arrêter : un point de mouvement de plus vous fait entrer.',
  'relic.guide.destination.hunt':
    'Vous avancez de tout le dé, dans un sens ou dans l’autre, et Wren peut faire une case de plus. Chaque marque de couleur sur une case fait piocher une <b>Menace</b>. Cliquez sur une case éclairée qui en porte une.',
  'relic.guide.destination.corner':
    'Prenez un <b>angle</b> s’il y en a un d’éclairé. Sinon, toute case convient, et chaque victoire vous rapproche d’un niveau.',
  'relic.guide.destination.guardian':
    'Prenez le <b>Seuil</b> s’il est éclairé. Sinon, restez sur l’anneau Médian et réessayez au prochain tour.',
  'relic.guide.path':
    'Ici, ni dé ni retour : une case par tour, chacune avec son test. Un échec fait mal, mais ne vous arrête pas.',
  'relic.guide.threshold':
    'Le Seuil vous fait avancer, et saute un test par condition remplie : niveau 8, 2 reliques, 8 Influence payées.',
  'relic.guide.enemies':
    'Les ennemis de même attribut combattent ensemble. Il faut tous les affronter, sauf si un talent permet de fuir. Combattez : il vous faut des trophées.',
  'relic.guide.battle':
    'Chaque camp ajoute un dé à son attribut, et le plus haut total l’emporte. Le panneau donne vos chances et ce qu’apporte chaque issue.',
  'relic.guide.dice':
    'L’ennemi a lancé. Lancez aussi, ou dépensez une <b>carte Pouvoir</b> comme le dé qu’elle montre. Gardez vos cartes tant que vos chances sont bonnes.',
  'relic.guide.explode': 'En combat comme en test, chaque 6 ajoute un dé.',
  'relic.guide.test':
    'Un <b>test</b> n’a pas d’adversaire : votre dé et votre attribut doivent atteindre la cible. Le panneau en dit l’enjeu.',
  'relic.guide.trophies':
    'Les ennemis battus sont des <b>trophées</b>. 6 points achètent un niveau, qui augmente un attribut. Le surplus est perdu.',
  'relic.guide.missions': 'Voilà 3 missions accomplies. Échangez-les contre une <b>relique</b>.',
  'relic.guide.relic':
    'Les deux reliques permettent de passer le Gardien. Gardez celle dont le pouvoir vous plaît.',
  'relic.guide.noMission':
    'Une mission ne coûte rien, et rapporte dès que son but est atteint. Prenez-en toujours une.',
  'relic.guide.cross':
    'Un angle mène à l’<b>anneau Médian</b>, où les ennemis sont plus nombreux. Traversez dès que vous avez une relique.',
  'relic.guide.healing':
    'L’<b>Influence</b> sert de monnaie, et chaque angle vend quelque chose. Gardez-en 3 pour traverser.',
  'relic.guide.powerShop':
    'L’<b>Influence</b> sert de monnaie. Une carte Pouvoir se joue pour son texte, ou comme un dé. Gardez 3 Influence s’il vous reste à traverser.',
  'relic.guide.wargearShop':
    'L’<b>Influence</b> sert de monnaie. L’Équipement vous reste, et ses bonus sont comptés pour vous. Gardez 3 Influence pour traverser.',
  'relic.guide.limit': 'En fin de tour, on défausse ce qui dépasse ses limites.',
  'relic.guide.endTurn':
    'À votre rival. La chronique résume chacun de ses tours, et la barre de chaque plaque montre qui mène.',
  'relic.guide.other':
    'Le panneau dit d’où vient cette question et ce qu’apporte chaque réponse. L’étoile en marque une bonne.',
};
