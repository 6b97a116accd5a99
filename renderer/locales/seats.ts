import type { Bilingual } from '../../shared/core/text.ts';

export const paceWords = {
  speed: { en: 'Speed of the bots', fr: 'Vitesse des automates' },
  slow: { en: 'Slow', fr: 'Lente' },
  normal: { en: 'Normal', fr: 'Normale' },
  fast: { en: 'Fast', fr: 'Rapide' },
  pause: { en: 'Pause', fr: 'Pause' },
  resume: { en: 'Go on', fr: 'Reprendre' },
  stuck: {
    en: 'The bot found no move. Play this step for it, or let it try again.',
    fr: 'L’automate est bloqué. Jouez cette étape pour lui, ou laissez-le réessayer.',
  },
  retry: { en: 'Try again', fr: 'Réessayer' },
} satisfies Record<string, Bilingual>;

export const screenWords = {
  button: { en: 'Screens', fr: 'Écrans' },
  title: { en: 'Screens and phones', fr: 'Écrans et téléphones' },
  audience: { en: 'The heroes’ window', fr: 'La fenêtre des héros' },
  audienceDetail: {
    en: 'For a television or a projector: it shows only what the heroes know. If a person plays the overlord here, this screen then shows the whole map, so turn it away first.',
    fr: 'Pour un téléviseur ou un projecteur : elle ne montre que ce que savent les héros. Si quelqu’un joue le Seigneur ici, cet écran affichera alors toute la carte : tournez-le d’abord.',
  },
  noAudience: {
    en: 'This table runs with no window. Open the guests’ link in the television’s browser, and give it the heroes or a spectator’s seat.',
    fr: 'Cette table tourne sans fenêtre. Ouvrez le lien des invités dans le navigateur du téléviseur, et donnez-lui les héros ou une place de spectateur.',
  },
  display: { en: 'Full screen on the {size} display', fr: 'Plein écran sur l’écran {size}' },
  ownDisplay: { en: 'Full screen on this display', fr: 'Plein écran sur cet écran' },
  windowed: { en: 'In a window', fr: 'Dans une fenêtre' },
  close: { en: 'Close the heroes’ window', fr: 'Fermer la fenêtre des héros' },
  fullScreen: { en: 'F11 switches full screen', fr: 'F11 active ou quitte le plein écran' },
} satisfies Record<string, Bilingual>;

export const inviteWords = {
  title: { en: 'Seats on phones', fr: 'Places sur téléphone' },
  detail: {
    en: 'Players join in their browser, with nothing to install. Pick the network that their phones are on.',
    fr: 'On rejoint la partie dans son navigateur, sans rien installer. Choisissez le réseau des téléphones.',
  },
  address: { en: 'Network address', fr: 'Adresse réseau' },
  thisComputer: { en: 'This computer only', fr: 'Cet ordinateur seulement' },
  start: { en: 'Let players join', fr: 'Ouvrir la table' },
  code: { en: 'QR code of the link', fr: 'Code QR du lien' },
  scan: {
    en: 'Scan the code, or open this link, then pick a seat.',
    fr: 'Scannez le code ou ouvrez ce lien, puis choisissez une place.',
  },
  renew: { en: 'New link', fr: 'Nouveau lien' },
  renewDetail: {
    en: 'The old link stops working. Those who have a seat keep it.',
    fr: 'L’ancien lien cesse de fonctionner. Ceux qui ont une place la gardent.',
  },
  stop: { en: 'Turn off', fr: 'Fermer la table' },
  trust: {
    en: 'The link is not encrypted. Use it only on a network that you trust.',
    fr: 'Le lien n’est pas chiffré. Ne l’utilisez que sur un réseau de confiance.',
  },
} satisfies Record<string, Bilingual>;

export const guestWords = {
  title: { en: 'Guests', fr: 'Invités' },
  none: {
    en: 'Nobody yet. Whoever asks for a seat shows here, for you to accept.',
    fr: 'Personne pour l’instant. Ceux qui demandent une place s’afficheront ici, pour que vous les acceptiez.',
  },
  reassign: {
    en: 'Click a portrait to give or take a part. You can also play for anyone from this screen.',
    fr: 'Cliquez sur un portrait pour donner ou reprendre un rôle. Vous pouvez aussi jouer pour chacun depuis cet écran.',
  },
  asks: { en: 'Asks for: {roles}', fr: 'Demande : {roles}' },
  takesFrom: { en: '{role} would be taken from {name}.', fr: '{name} perdrait ce rôle : {role}.' },
  plays: { en: 'Seat: {roles}', fr: 'Place : {roles}' },
  here: { en: 'connected', fr: 'en ligne' },
  away: { en: 'away', fr: 'hors ligne' },
  accept: { en: 'Accept', fr: 'Accepter' },
  decline: { en: 'Decline', fr: 'Refuser' },
  remove: { en: 'Remove', fr: 'Retirer' },
  removeDetail: {
    en: 'That browser loses its seat at once.',
    fr: 'Ce navigateur perd aussitôt sa place.',
  },
} satisfies Record<string, Bilingual>;

export const lobbyWords = {
  name: { en: 'Your name', fr: 'Votre nom' },
  pick: { en: 'Whom will you play?', fr: 'Qui jouerez-vous ?' },
  spectator: { en: 'Spectator', fr: 'Spectateur' },
  heldBy: { en: 'Played by {name}', fr: 'Joué par {name}' },
  ask: { en: 'Ask for this seat', fr: 'Demander cette place' },
  asked: {
    en: 'The host has your request, {name}. The game opens here once it is accepted.',
    fr: 'L’hôte a reçu votre demande, {name}. La partie s’ouvrira ici dès qu’il l’aura acceptée.',
  },
  change: { en: 'Pick another seat', fr: 'Changer de place' },
  noGame: { en: 'Waiting for the host to open a game.', fr: 'En attente d’une partie ouverte par l’hôte.' },
} satisfies Record<string, Bilingual>;

export const linkWords = {
  down: { en: 'The table is out of reach. Trying again…', fr: 'La table est injoignable. Nouvel essai…' },
  refused: {
    en: 'This link or this seat is no longer open. Ask the host for the code.',
    fr: 'Ce lien ou cette place n’est plus valable. Demandez le code à l’hôte.',
  },
  replaced: {
    en: 'Your seat is now open in another tab.',
    fr: 'Votre place est ouverte dans un autre onglet.',
  },
  playHere: { en: 'Play here', fr: 'Jouer ici' },
  tryAgain: { en: 'Try again', fr: 'Réessayer' },
} satisfies Record<string, Bilingual>;
