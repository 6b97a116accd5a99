export const relicSetupWords = {
  title: 'Relic',
  entry: 'Une course parmi les étoiles, de 2 à 6',
  setting: 'Les Confins de Cendre',
  scenario: 'Scénario',
  introductory: 'Pour une première partie',
  random: 'Au hasard',
  randomDetail: 'L’un d’eux, révélé au début de la partie.',
  seats: 'Places',
  seatCount: 'Nombre de places',
  seatOrder: 'Dans le sens horaire, en partant de l’aîné. Chaque place reçoit deux fiches et en garde une.',
  seat: 'Place {n}',
  person: 'Humain',
  bot: 'Automate',
  expansions: 'Extensions et options',
  nemesis: 'Némésis',
  nemesisDetail: 'Apostats, duels et jusqu’à 6 places',
  nemeses: 'Jouer avec des Némésis',
  nemesesDetail: 'Dès 3 places : elles visent 25 points d’Infamie',
  halls: 'Halls de Terra',
  hallsDetail: 'Le système Sol, affiliations et Champions',
  sanctuary: 'Réveil au Sanctuaire',
  sanctuaryDetail: 'À 0 Vie, plutôt que sur votre case de départ',
  start: 'Décoller',
  summary:
    '{people, plural, =0 {Personne} one {# personne} other {# personnes}}, {bots, plural, =0 {aucun automate} one {# automate} other {# automates}}',
  learn: 'Apprendre Relic',
  learnDetail: 'Une partie guidée de dix minutes',
  strength: 'Automates',
  autoPass: 'Passer les étapes sans choix',
  autoPassDetail: 'Elles s’affichent un instant, puis passent',
  published: 'Règles publiées',
  publishedDetail:
    'Là où l’aide de jeu s’en écarte : les 1, les égalités, le bonus et la chute d’une Némésis',
  byAid: 'Règles de l’aide de jeu',
};

export const relicRoleWords = { character: 'Personnage', nemesis: 'Némésis' };

export const relicPhaseWords = {
  movement: 'Mouvement',
  exploration: 'Exploration',
  engagement: 'Engagement',
  experience: 'Expérience',
};

export const relicTierWords = {
  outer: 'Secteur Extérieur',
  middle: 'Secteur Médian',
  inner: 'Secteur Intérieur',
  centre: 'Le centre',
  sol: 'Système Sol',
  palace: 'Palais',
};

export const relicColourWords = {
  red: 'rouge',
  blue: 'bleue',
  yellow: 'jaune',
  orange: 'orange',
};

export const relicCardWords = {
  enemy: 'Ennemi',
  agent: 'Agent',
  event: 'Événement',
  encounter: 'Rencontre',
  asset: 'Atout',
  power: 'Pouvoir',
  corruption: 'Corruption',
  mission: 'Mission',
  champion: 'Champion',
  relic: 'Relique',
  wargear: 'Équipement',
  crisis: 'Crise',
  might: 'Puissance',
  arsenal: 'Arsenal',
  weapon: 'arme',
  armour: 'armure',
  apostate: 'Apostat',
  charges: '{n, plural, one {# charge} other {# charges}}',
  activation: 'active dès {n} en tout',
  threat: 'Attire une Menace {colour}',
  apostateRisk: 'On peut vous défier en duel.',
};

export const relicSheetWords = {
  life: 'Vie',
  level: 'Niveau',
  influence: 'Influence',
  infamy: 'Infamie',
  completed: 'Missions accomplies',
  corruption: 'Corruption',
  cards: 'Cartes',
  noCards: 'Aucune carte en jeu pour l’instant.',
  bounty: 'Prime',
  limits: 'Limite de Pouvoir {power}, limite d’atouts {assets}.',
  startsWith: 'Commence avec : {name}.',
  nextLevel: 'Prochain niveau',
  shortLevel: 'Niv. {n}',
  eliminated: 'Hors jeu',
  missesTurn: 'Passe un tour',
  awaitingSheet: 'Fiche à choisir',
  playedByBot: 'Joué par un automate',
};

export const relicTableWords = {
  round: 'Tour {n}',
  setUp: 'Préparation',
  players: 'Joueurs',
  board: 'Le plateau',
  goal: 'Comment gagner',
  goalText:
    'Battez des ennemis pour gagner des niveaux. Échangez 3 missions accomplies contre une relique. Gagnez le secteur Médian depuis un angle, passez le Gardien, et suivez les flèches jusqu’au centre.',
  nemesisGoal: 'Une Némésis gagne à 25 points d’Infamie.',
  atCentre: 'Au centre',
  forAll: 'Pour chaque personnage',
  deciding: 'réfléchit…',
  showHand: 'Voir mes cartes',
  hideHand: 'Cacher mes cartes',
  curtainTitle: 'Pour les yeux de {who} seulement',
  curtainText:
    'Passez l’écran, et regardez ailleurs. Les cartes se cachent dès qu’un autre joueur doit décider.',
  hiddenCard: 'Une carte cachée',
  percent: '{odds, number, percent}',
  oddsToWin: '{odds, number, percent} de battre ce qui s’y trouve',
  oddsToAttack: '{odds, number, percent} de gagner une attaque',
  chance: '{odds, number, percent} de réussite',
  battle: 'Combat : {on}',
  test: 'Test : {on} {target}',
  outcome: '{outcome, select, win {Victoire} tie {Égalité} other {Défaite}}',
  victor: '{who} l’emporte',
  testOutcome: '{outcome, select, win {Réussi} other {Raté}}',
  threats: 'Menaces : {list}',
  tokens: '{n, plural, one {# pion Imperium} other {# pions Imperium}}',
  goHere: 'Aller ici',
  consentText:
    'Quelque chose a été vu : il faut l’accord des autres joueurs. La chronique en gardera la trace.',
  agree: 'Ils acceptent',
  recap: 'Où vous en étiez',
  resume: 'Reprendre',
  verdict:
    '{side, select, characters {Une légende est née} nemeses {Les Confins sont tombés} other {Les étoiles s’éteignent}}',
  rounds: 'Après {n, plural, one {# tour} other {# tours}}',
  seeBoard: 'Voir le plateau',
  seeResult: 'Voir le résultat',
  playAgain: 'Rejouer',
  unfold: 'Afficher ou masquer tout ce tour',
  fallen: '{who} tombe à 0 Vie',
  getUp: 'Se relever',
};

export const relicQuestionWords = {
  source:
    '{kind, select, card {Carte : {name}} space {Case : {name}} sheet {Fiche : {name}} scenario {Scénario : {name}} other {{name}}}',
  nothing: 'Rien ne se passe.',
  advised: 'Le choix du guide',
  passesByItself: 'Aucun choix ici : la partie continue seule.',
  finalText: 'Vous défaussez tout et perdez. Les autres continuent sans vous.',
};

export const relicStageWords = {
  relic: 'Relique',
  middle: 'Anneau Médian',
  guardian: 'Gardien',
  centre: 'Chemin',
  confrontation: 'Centre',
  infamy: 'Infamie',
};

export const relicJourneyWords = {
  toWin: 'Pour gagner : {who}',
  relic:
    '{left, plural, =0 {Échanger 3 missions contre une relique, en fin de tour} one {Accomplir encore 1 mission : 3 valent une relique} other {Accomplir encore # missions : 3 valent une relique}}. Gagner des niveaux en chemin.',
  middle: 'S’arrêter sur un angle de l’anneau Extérieur, et franchir son pont.',
  guardian: 'Passer le Gardien, en haut de l’anneau Médian. Au-delà : des tests de 10 à 14, sans retour.',
  centre: 'Suivre les flèches : {left, plural, one {# case} other {# cases}} jusqu’au centre.',
  confrontation: 'Remporter la confrontation du scénario.',
  infamy: 'Gagner encore {left} Infamie, par les cartes, les niveaux et les personnages battus.',
};

export const relicHoldingWords = {
  power: '{n, plural, one {carte} other {cartes}}',
  trophy: '{n, plural, one {pt de trophée} other {pts de trophée}}',
  completed: '{n, plural, one {mission} other {missions}}',
  asset: '{n, plural, one {atout} other {atouts}}',
  relic: '{n, plural, one {relique} other {reliques}}',
  corruption: 'Corruption',
  affiliation: '{n, plural, one {affiliation} other {affiliations}}',
  seal: '{n, plural, one {sceau} other {sceaux}}',
};

export const relicRefereeWords = {
  player: 'Joueur',
  give: 'Donner une carte',
  take: 'Retirer une carte',
  trophy: 'Trophée',
  join: 'Donner une affiliation',
  leave: 'Retirer une affiliation',
  onSpace: 'Sur une case',
  lay: 'Poser une carte',
  hiddenPower: 'La dernière carte de la main',
  hiddenCorruption: 'Une Corruption face cachée',
  wins: '{who} gagne',
  notCalm:
    'On déplace un pion ou retire une carte avant le dé d’un tour. Jouez jusque-là, ou terminez ce tour.',
};

export const relicPackWords = {
  purpose:
    'Un pack ajoute, change ou retire des cartes, des fiches et des scénarios, pour suivre votre boîte ou vos règles maison. Il ne vaut que pour les nouvelles parties.',
  cards: '{count, plural, one {# carte} other {# cartes}}',
  sheets: '{count, plural, one {# fiche} other {# fiches}}',
  scenarios: '{count, plural, one {# scénario} other {# scénarios}}',
  removeText:
    'Les parties en cours gardent leur copie de « {name} ». À moins de l’avoir en fichier, vous le perdez pour de bon.',
  make: 'Créer un pack à l’atelier',
  edit: 'Modifier',
};
