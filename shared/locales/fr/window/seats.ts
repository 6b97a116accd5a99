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
  title: 'Places dans un navigateur',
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
  privateTrust:
    'Seuls les membres de votre réseau privé peuvent ouvrir ce lien, et ce réseau chiffre la partie.',
  proxyTrust:
    'La partie est chiffrée jusqu’au proxy. Quiconque a le lien peut demander une place, et vous décidez.',
  pointProxy: 'Le proxy doit envoyer ses visiteurs à {target}.',
  copy: 'Copier',
  copied: 'Copié',
  byName: 'Un iPhone le refuse ? Prenez le lien en .local',
  byAddress: 'Revenir au lien par adresse',
};

export const routeWords = {
  label: 'Où sont les joueurs',
  local: 'Même Wi-Fi',
  private: 'Réseau privé',
  proxy: 'Proxy ou tunnel',
  privateDetail:
    'Pour des amis éloignés, sans port à ouvrir. Chacun rejoint un même réseau, comme Tailscale ou WireGuard, puis joue comme s’il était dans la pièce.',
  noPrivate:
    'Aucun n’est reconnu sur cet ordinateur. Lancez-le et il apparaîtra ici, ou choisissez son adresse.',
  proxyDetail:
    'Pour des amis éloignés, qui n’ont rien à installer. Vous lancez un proxy inverse comme Caddy, ou un tunnel, qui donne à la table une adresse HTTPS.',
  publicUrl: 'Son adresse publique',
  target: 'Il envoie les visiteurs à',
  proxies: 'Il se connecte depuis',
  proxiesDetail: 'Seule cette adresse est crue quand elle dit de qui vient la requête qu’elle transmet.',
};

export const hostLinkWords = {
  title: 'Votre propre lien',
  kept: 'Il est conservé d’un démarrage à l’autre. Révoquez-le si quelqu’un a pu le voir.',
  passing: 'Il change à chaque démarrage, sauf si serve reçoit --keep-links.',
  revoke: 'Révoquer',
  renewed: 'L’ancien lien ne fonctionne plus. Copiez le nouveau, et gardez-le pour vous.',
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

export const presenceWords = {
  host: 'Hôte',
  yourTurn: 'À vous de jouer',
  missed: 'En votre absence',
};

export const chatWords = {
  title: 'Discussion',
  open: '{count, plural, =0 {Discussion} one {Discussion, # nouveau message} other {Discussion, # nouveaux messages}}',
  empty: 'Rien n’a encore été dit. Les absents liront à leur retour.',
  to: 'Écrire à',
  all: 'Tout le monde',
  heroes: 'Héros seulement',
  readers: 'Lu par',
  write: 'Écrire un message',
  send: 'Envoyer',
};

export const proposalWords = {
  askUndo: 'Demander à l’hôte d’annuler',
  askHost: 'Proposer à l’hôte',
  ready: 'On peut partir',
  undo: '{names} vous {count, plural, one {demande} other {demandent}} d’annuler la dernière étape.',
  retreat:
    '{names} {count, plural, one {propose} other {proposent}} de battre en retraite. Les héros perdraient la partie.',
  setOut: '{names} {count, plural, one {peut} other {peuvent}} partir. Aller à la porte ?',
  succeed:
    '{names} {count, plural, one {demande} other {demandent}} à remplacer un héros tombé. Aller au temple ?',
};
