export const keepsakeWords = {
  round: 'Tour {round}',
  play: 'Lire',
  pause: 'Pause',
  map: 'La carte, avec le chemin du groupe',
  slider: 'Moment de la partie',
  credit: 'Partie jouée avec Oubliette, un outil de fans non officiel. Icônes de game-icons.net, CC BY 3.0.',
};

export const cause = {
  notGame: 'Ce fichier contient un héros ou une campagne. Un souvenir se fait à partir d’une seule partie.',
  spoils:
    'La partie est finie : ce fichier montre la carte entière et dévoile le scénario à qui ne l’a pas joué.',
};
