export const turns = {
  title: 'Dés et tours de jeu',
  rules: {
    'B1.1': {
      title: 'Les dés',
      text: 'Une attaque lance un dé rouge au corps à corps, bleu à distance ou blanc en magie, souvent avec des dés verts et jaunes. Une face donne portée, dégâts et éclairs\u00a0; un X est un échec. Un dé de pouvoir montre un blanc, un éclair ou une augmentation, qui vaut 1 en portée ou 1 dégât. L’argent compte double et l’or triple. Une attaque lance au plus 5 dés de pouvoir.',
      unconfirmed: 'Les faces des dés argent et or, et l’emploi d’un dé noir pour les jets hors attaque.',
    },
    'B2.1': {
      title: 'Le tour de jeu',
      text: 'Chaque héros joue une fois, dans un ordre que les héros choisissent à chaque tour. Le Seigneur joue ensuite. Au début de son tour, un héros récupère ses boucliers, résout son ordre en attente, puis ses marqueurs (B5.2).',
      ruling:
        'On peut laisser un héros de côté pour en jouer un autre tant que son action n’est pas déclarée.',
    },
    'B2.2': {
      title: 'Les quatre actions',
      text: 'Un héros déclare une action par tour. Avancer donne autant de points de mouvement que sa vitesse, et une attaque. Courir donne le double de mouvement, sans attaque. Combattre donne deux attaques, sans mouvement. Se préparer donne un ordre, plus le mouvement ou une attaque. Les attaques et l’ordre se placent à tout moment du déplacement.',
    },
    'B2.3': {
      title: 'Le tour du Seigneur',
      text: 'Le Seigneur gagne ses pions menace, puis active chaque monstre une fois. Un monstre dispose d’autant de points de mouvement que sa vitesse et d’une attaque, dans n’importe quel ordre.',
    },
    'B2.4': {
      title: 'Les ordres',
      text: 'L’action Se préparer pose un ordre\u00a0: Viser, Esquive, Garde, Repos, une détection, ou ranimer un allié. Un héros n’a qu’un ordre à la fois et ne peut pas l’échanger. Une blessure met fin à tout ordre, sauf l’esquive.',
    },
    'B2.5': {
      title: 'Viser',
      text: 'En visant, le héros peut relancer une fois les dés de son choix, même un X. L’ordre dure d’un tour à l’autre, jusqu’à ce que le héros attaque, se déplace, change d’équipement ou soit blessé. Viser et Esquive s’annulent.',
      ruling: 'L’ordre sert à la prochaine attaque du héros.',
    },
    'B2.6': {
      title: 'Esquive',
      text: 'À chaque attaque subie, le héros choisit des dés que l’attaquant doit relancer. Une attaque n’est relancée qu’une fois, même si plusieurs cibles esquivent. L’ordre dure jusqu’au début du prochain tour du héros, même s’il est blessé.',
    },
    'B2.7': {
      title: 'Garde',
      text: 'Le héros peut interrompre le tour du Seigneur pour porter une attaque, après quoi le Seigneur reprend. L’ordre prend fin quand il sert, quand le héros est blessé, ou au début de son prochain tour. Le héros choisit quand être consulté\u00a0: dès qu’un monstre est en vue, avant une attaque, ou à chaque pas.',
      ruling:
        'Le monstre achève ensuite le déplacement et l’attaque commencés, s’il le peut encore. Un héros encore en garde a une dernière occasion de frapper à la fin du tour du Seigneur. La fatigue peut acheter des dés pour cette attaque, sauf réglage contraire de la table.',
      unconfirmed: 'Que la fatigue achète des dés dans une attaque de garde.',
    },
    'B2.8': {
      title: 'Repos',
      text: 'Le héros récupère toute sa fatigue au début de son prochain tour, s’il n’a pas été blessé entre-temps.',
      unconfirmed: 'Le moment où la fatigue revient.',
    },
    'B2.9': {
      title: 'Coûts de mouvement',
      text: 'Il faut 1 point de mouvement pour faire un pas, prendre un escalier, boire une potion ou donner un objet à un héros adjacent. Il en faut 2 pour ouvrir ou fermer une porte, ouvrir un coffre, changer d’équipement ou sortir d’une fosse. Ramasser et jeter sont gratuits. Les monstres ne font que se déplacer et manœuvrer les portes.',
    },
    'B2.10': {
      title: 'Portes et clés',
      text: 'Une porte se manœuvre depuis toute case voisine, diagonales comprises. Fermée, elle arrête le mouvement, la vue et les attaques. Elle ne se ferme pas sur un grand monstre, et les monstres n’en ouvrent jamais vers l’inexploré. Une porte verrouillée demande sa clé, qui sert à toute l’équipe\u00a0; parmi les monstres, seul un boss peut la manœuvrer.',
      ruling:
        'Une herse fermée arrête le mouvement et les attaques, mais pas la vue qui sert à explorer et à détecter.',
    },
    'B2.11': {
      title: 'La fatigue',
      text: 'Pendant son tour, un héros peut payer 1 fatigue pour 1 point de mouvement, même s’il a déclaré Combattre, dans la limite de V1.2. Après un jet d’attaque, 1 fatigue achète un dé noir de plus, un dé à la fois.',
    },
    'B2.12': {
      title: 'L’équipement',
      text: 'Un héros commence avec 300 pièces. Il peut s’équiper de deux mains d’objets, d’une armure, de deux autres objets et de trois potions. Son paquetage contient trois objets de plus, qui y restent sans effet. À mains nues, il lance un dé rouge. Avec deux armes de corps à corps à une main, celle qui ne frappe pas ajoute son bonus. Un objet tout juste reçu s’équipe gratuitement.',
      ruling:
        'S’équiper est gratuit tant que l’action n’est pas déclarée. Ensuite, chaque changement d’équipement coûte 2 points de mouvement.',
    },
    'B2.13': {
      title: 'Les trésors',
      text: 'Un coffre s’ouvre depuis sa propre case, pour 2 points de mouvement. L’or, les clés et les objets au sol se ramassent gratuitement. Un objet jeté est perdu. Les pièces ne passent jamais d’un héros à l’autre.',
      ruling:
        'Les jetons au sol se ramassent en entrant sur leur case. Les trésors changés en or ou jetés vont dans une défausse, qui reforme la pioche. S’il n’en reste aucun, le héros en reçoit la valeur en or.',
      unconfirmed: 'Qu’un coffre s’ouvre depuis sa propre case.',
    },
    'B2.14': {
      title: 'Les trésors et les reliques de la boîte',
      text: 'Une table peut piocher dans les trois paquets du jeu imprimé, moins les cartes de V6.5. Une cache donne ses pièces et sa potion, et le héros pioche de nouveau. Reliques et reliques noires ne se trouvent que là où un scénario les place, et n’ont pas de prix. Une relique jetée reste sur la carte. Une relique noire se cache dans un coffre : le héros qui l’ouvre lance un dé de pouvoir et, sauf face vierge, la reçoit à la place d’un trésor. Elle est équipée aussitôt, et ne peut être ni rangée, ni jetée, ni donnée, ni vendue.',
      ruling:
        'Une relique est rendue à la fin du scénario où elle a été trouvée, sauf au milieu d’une épopée. Une relique noire quitte le jeu quand son porteur tombe ou utilise Levée de malédiction. Une cache ne sort qu’une fois par partie. Un objet à usage unique sert avant que l’action soit déclarée. La relance d’un seul dé est la seule relance de l’attaque, et le Fétiche des hommes-bêtes ne sert qu’en attaque. La Lance des esprits prend les trois cases qui comptent le plus d’ennemis et le moins d’alliés. Le Sac sans fond contient 10 objets. Avec les Bottes de fer, Courir ne mène pas plus loin qu’Avancer. Les Dés de Fortuna relancent l’attaque de leur porteur, et tout autre jet est laissé aux joueurs.',
      unconfirmed:
        'Les valeurs des trésors de la boîte, de ses reliques et de ses 10 derniers objets de magasin, qu’un modèle a lues sur des images des cartes hébergées par des amateurs, sans les comparer aux cartes imprimées. La vitesse et l’Aura du Diablotin en bouteille, qui viennent d’une refonte d’amateur. Leurs noms français sont les nôtres, comme ceux de nombreux héros.',
    },
  },
};
