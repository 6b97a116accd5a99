export const paceWords = {
  speed: 'Vitesse des automates',
  slow: 'Lente',
  normal: 'Normale',
  fast: 'Rapide',
  pause: 'Pause',
  resume: 'Reprendre',
  stuck: 'L’automate est bloqué. Jouez cette étape pour lui, ou laissez-le réessayer.',
  retry: 'Réessayer',
};

export const screenWords = {
  button: 'Écrans',
  title: 'Écrans et téléphones',
  audience: 'La fenêtre des héros',
  audienceDetail:
    'Pour un téléviseur ou un projecteur : elle ne montre que ce que savent les héros. Si quelqu’un joue le Seigneur ici, cet écran affichera alors toute la carte : tournez-le d’abord.',
  noAudience:
    'Cette table tourne sans fenêtre. Ouvrez le lien des invités dans le navigateur du téléviseur, et donnez-lui les héros ou une place de spectateur.',
  display: 'Plein écran sur l’écran {size}',
  ownDisplay: 'Plein écran sur cet écran',
  windowed: 'Dans une fenêtre',
  close: 'Fermer la fenêtre des héros',
  fullScreen: 'F11 active ou quitte le plein écran',
};

export const inviteWords = {
  title: 'Places sur téléphone',
  detail:
    'On rejoint la partie dans son navigateur, sans rien installer. Choisissez le réseau des téléphones.',
  address: 'Adresse réseau',
  thisComputer: 'Cet ordinateur seulement',
  start: 'Ouvrir la table',
  code: 'Code QR du lien',
  scan: 'Scannez le code ou ouvrez ce lien, puis choisissez une place.',
  renew: 'Nouveau lien',
  renewDetail: 'L’ancien lien cesse de fonctionner. Ceux qui ont une place la gardent.',
  stop: 'Fermer la table',
  trust: 'Le lien n’est pas chiffré. Ne l’utilisez que sur un réseau de confiance.',
};

export const guestWords = {
  title: 'Invités',
  none: 'Personne pour l’instant. Ceux qui demandent une place s’afficheront ici, pour que vous les acceptiez.',
  reassign:
    'Cliquez sur un portrait pour donner ou reprendre un rôle. Vous pouvez aussi jouer pour chacun depuis cet écran.',
  asks: 'Demande : {roles}',
  takesFrom: '{name} perdrait ce rôle : {role}.',
  plays: 'Place : {roles}',
  here: 'en ligne',
  away: 'hors ligne',
  accept: 'Accepter',
  decline: 'Refuser',
  remove: 'Retirer',
  removeDetail: 'Ce navigateur perd aussitôt sa place.',
};

export const lobbyWords = {
  name: 'Votre nom',
  pick: 'Qui jouerez-vous ?',
  spectator: 'Spectateur',
  heldBy: 'Joué par {name}',
  ask: 'Demander cette place',
  asked: 'L’hôte a reçu votre demande, {name}. La partie s’ouvrira ici dès qu’il l’aura acceptée.',
  change: 'Changer de place',
  noGame: 'En attente d’une partie ouverte par l’hôte.',
};

export const linkWords = {
  down: 'La table est injoignable. Nouvel essai…',
  refused: 'Ce lien ou cette place n’est plus valable. Demandez le code à l’hôte.',
  replaced: 'Votre place est ouverte dans un autre onglet.',
  playHere: 'Jouer ici',
  tryAgain: 'Réessayer',
};
