import type { Bilingual } from '../../shared/core/text.ts';

type Words = Record<string, Bilingual>;

export const relicSetupWords = {
  title: { en: 'Relic', fr: 'Relic' },
  entry: { en: 'A race across the stars, for 2 to 6', fr: 'Une course parmi les étoiles, de 2 à 6' },
  setting: { en: 'The Cinder Reach', fr: 'Les Confins de Cendre' },
  scenario: { en: 'Scenario', fr: 'Scénario' },
  introductory: { en: 'For a first game', fr: 'Pour une première partie' },
  random: { en: 'At random', fr: 'Au hasard' },
  randomDetail: {
    en: 'One of the five, revealed as the game starts.',
    fr: 'L’un des cinq, révélé au début de la partie.',
  },
  seats: { en: 'Seats', fr: 'Places' },
  seatCount: { en: 'Number of seats', fr: 'Nombre de places' },
  seatOrder: {
    en: 'Clockwise, from the oldest player. Each seat is dealt two sheets and keeps one.',
    fr: 'Dans le sens horaire, en partant de l’aîné. Chaque place reçoit deux fiches et en garde une.',
  },
  seat: { en: 'Seat {n}', fr: 'Place {n}' },
  person: { en: 'Person', fr: 'Humain' },
  bot: { en: 'Bot', fr: 'Automate' },
  expansions: { en: 'Expansions and options', fr: 'Extensions et options' },
  nemesis: { en: 'Nemesis', fr: 'Némésis' },
  nemesisDetail: { en: 'Apostates, duels and up to 6 seats', fr: 'Apostats, duels et jusqu’à 6 places' },
  nemeses: { en: 'Play with nemeses', fr: 'Jouer avec des Némésis' },
  nemesesDetail: {
    en: 'From 3 seats: they race for 25 infamy',
    fr: 'Dès 3 places : elles visent 25 points d’Infamie',
  },
  halls: { en: 'Halls of Terra', fr: 'Halls de Terra' },
  hallsDetail: {
    en: 'The Sol board, affiliations and Champions',
    fr: 'Le système Sol, affiliations et Champions',
  },
  sanctuary: { en: 'Wake in the Sanctuary', fr: 'Réveil au Sanctuaire' },
  sanctuaryDetail: {
    en: 'At 0 Life, instead of on your starting space',
    fr: 'À 0 Vie, plutôt que sur votre case de départ',
  },
  start: { en: 'Launch', fr: 'Décoller' },
  summary: {
    en: '{people, plural, =0 {Nobody} one {# person} other {# people}}, {bots, plural, =0 {no bot} one {# bot} other {# bots}}',
    fr: '{people, plural, =0 {Personne} one {# personne} other {# personnes}}, {bots, plural, =0 {aucun automate} one {# automate} other {# automates}}',
  },
} satisfies Words;

export const relicRoleWords = {
  character: { en: 'Character', fr: 'Personnage' },
  nemesis: { en: 'Nemesis', fr: 'Némésis' },
} satisfies Words;

export const relicPhaseWords = {
  movement: { en: 'Movement', fr: 'Mouvement' },
  exploration: { en: 'Exploration', fr: 'Exploration' },
  engagement: { en: 'Engagement', fr: 'Engagement' },
  experience: { en: 'Experience', fr: 'Expérience' },
} satisfies Words;

export const relicTierWords = {
  outer: { en: 'Outer tier', fr: 'Secteur Extérieur' },
  middle: { en: 'Middle tier', fr: 'Secteur Médian' },
  inner: { en: 'Inner tier', fr: 'Secteur Intérieur' },
  centre: { en: 'The centre', fr: 'Le centre' },
  sol: { en: 'Sol system', fr: 'Système Sol' },
  palace: { en: 'Palace', fr: 'Palais' },
} satisfies Words;

export const relicColourWords = {
  red: { en: 'red', fr: 'rouge' },
  blue: { en: 'blue', fr: 'bleue' },
  yellow: { en: 'yellow', fr: 'jaune' },
  orange: { en: 'orange', fr: 'orange' },
} satisfies Words;

export const relicCardWords = {
  enemy: { en: 'Enemy', fr: 'Ennemi' },
  agent: { en: 'Agent', fr: 'Agent' },
  event: { en: 'Event', fr: 'Événement' },
  encounter: { en: 'Encounter', fr: 'Rencontre' },
  asset: { en: 'Asset', fr: 'Atout' },
  power: { en: 'Power', fr: 'Pouvoir' },
  corruption: { en: 'Corruption', fr: 'Corruption' },
  mission: { en: 'Mission', fr: 'Mission' },
  champion: { en: 'Champion', fr: 'Champion' },
  relic: { en: 'Relic', fr: 'Relique' },
  wargear: { en: 'Wargear', fr: 'Équipement' },
  crisis: { en: 'Crisis', fr: 'Crise' },
  might: { en: 'Might', fr: 'Puissance' },
  arsenal: { en: 'Arsenal', fr: 'Arsenal' },
  weapon: { en: 'weapon', fr: 'arme' },
  armour: { en: 'armour', fr: 'armure' },
  apostate: { en: 'Apostate', fr: 'Apostat' },
  charges: {
    en: '{n, plural, one {# charge} other {# charges}}',
    fr: '{n, plural, one {# charge} other {# charges}}',
  },
  activation: { en: 'acts from {n} held', fr: 'active dès {n} en tout' },
  threat: { en: 'Draws a {colour} Threat', fr: 'Attire une Menace {colour}' },
} satisfies Words;

export const relicSheetWords = {
  life: { en: 'Life', fr: 'Vie' },
  level: { en: 'Level', fr: 'Niveau' },
  influence: { en: 'Influence', fr: 'Influence' },
  infamy: { en: 'Infamy', fr: 'Infamie' },
  seals: { en: 'Seals', fr: 'Sceaux' },
  hand: { en: 'Cards in hand', fr: 'Cartes en main' },
  assets: { en: 'Assets', fr: 'Atouts' },
  relics: { en: 'Relics', fr: 'Reliques' },
  trophies: { en: 'Trophy points', fr: 'Points de trophée' },
  completed: { en: 'Completed missions', fr: 'Missions accomplies' },
  corruption: { en: 'Corruption', fr: 'Corruption' },
  affiliations: { en: 'Affiliations', fr: 'Affiliations' },
  cards: { en: 'Cards', fr: 'Cartes' },
  noCards: { en: 'No card in play yet.', fr: 'Aucune carte en jeu pour l’instant.' },
  bounty: { en: 'Bounty', fr: 'Prime' },
  limits: {
    en: 'Power limit {power}, asset limit {assets}.',
    fr: 'Limite de Pouvoir {power}, limite d’atouts {assets}.',
  },
  startsWith: { en: 'Starts with {name}.', fr: 'Commence avec : {name}.' },
  nextLevel: { en: 'Next level', fr: 'Prochain niveau' },
  shortLevel: { en: 'Lv {n}', fr: 'Niv. {n}' },
  eliminated: { en: 'Eliminated', fr: 'Hors jeu' },
  missesTurn: { en: 'Misses a turn', fr: 'Passe un tour' },
  awaitingSheet: { en: 'Yet to choose a sheet', fr: 'Fiche à choisir' },
  playedByBot: { en: 'Played by a bot', fr: 'Joué par un automate' },
} satisfies Words;

export const relicTableWords = {
  round: { en: 'Round {n}', fr: 'Tour {n}' },
  setUp: { en: 'Set-up', fr: 'Préparation' },
  players: { en: 'Players', fr: 'Joueurs' },
  board: { en: 'The board', fr: 'Le plateau' },
  goal: { en: 'How to win', fr: 'Comment gagner' },
  goalText: {
    en: 'Beat enemies to gain levels. Trade 3 completed missions for a relic. Cross to the Middle tier from a corner, pass the Guardian, and follow the arrows to the centre.',
    fr: 'Battez des ennemis pour gagner des niveaux. Échangez 3 missions accomplies contre une relique. Gagnez le secteur Médian depuis un angle, passez le Gardien, et suivez les flèches jusqu’au centre.',
  },
  nemesisGoal: { en: 'A nemesis wins at 25 infamy.', fr: 'Une Némésis gagne à 25 points d’Infamie.' },
  atCentre: { en: 'At the centre', fr: 'Au centre' },
  forAll: { en: 'For every character', fr: 'Pour chaque personnage' },
  deciding: { en: 'is deciding…', fr: 'réfléchit…' },
  showHand: { en: 'Show my cards', fr: 'Voir mes cartes' },
  hideHand: { en: 'Hide my cards', fr: 'Cacher mes cartes' },
  curtainTitle: { en: 'For the eyes of {who} only', fr: 'Pour les yeux de {who} seulement' },
  curtainText: {
    en: 'Hand the screen over, and look away. The cards hide again as soon as someone else must decide.',
    fr: 'Passez l’écran, et regardez ailleurs. Les cartes se cachent dès qu’un autre joueur doit décider.',
  },
  hiddenCard: { en: 'A hidden card', fr: 'Une carte cachée' },
  percent: { en: '{odds, number, percent}', fr: '{odds, number, percent}' },
  oddsToWin: {
    en: '{odds, number, percent} to beat what lies here',
    fr: '{odds, number, percent} de battre ce qui s’y trouve',
  },
  oddsToAttack: {
    en: '{odds, number, percent} to win an attack',
    fr: '{odds, number, percent} de gagner une attaque',
  },
  chance: { en: '{odds, number, percent} to succeed', fr: '{odds, number, percent} de réussite' },
  battle: { en: 'Battle: {on}', fr: 'Combat : {on}' },
  test: { en: 'Test: {on} {target}', fr: 'Test : {on} {target}' },
  outcome: {
    en: '{outcome, select, win {Victory} tie {Tie} other {Defeat}}',
    fr: '{outcome, select, win {Victoire} tie {Égalité} other {Défaite}}',
  },
  victor: { en: '{who} wins', fr: '{who} l’emporte' },
  testOutcome: {
    en: '{outcome, select, win {Passed} other {Failed}}',
    fr: '{outcome, select, win {Réussi} other {Raté}}',
  },
  threats: { en: 'Threats: {list}', fr: 'Menaces : {list}' },
  tokens: {
    en: '{n, plural, one {# Imperium token} other {# Imperium tokens}}',
    fr: '{n, plural, one {# pion Imperium} other {# pions Imperium}}',
  },
  goHere: { en: 'Go here', fr: 'Aller ici' },
  consentText: {
    en: 'Something has been seen, so the other players must agree. The chronicle will note it.',
    fr: 'Quelque chose a été vu : il faut l’accord des autres joueurs. La chronique en gardera la trace.',
  },
  agree: { en: 'They agree', fr: 'Ils acceptent' },
  recap: { en: 'Where you left off', fr: 'Où vous en étiez' },
  resume: { en: 'Resume', fr: 'Reprendre' },
  verdict: {
    en: '{side, select, characters {A legend is made} nemeses {The Reach has fallen} other {The stars go out}}',
    fr: '{side, select, characters {Une légende est née} nemeses {Les Confins sont tombés} other {Les étoiles s’éteignent}}',
  },
  rounds: {
    en: 'After {n, plural, one {# round} other {# rounds}}',
    fr: 'Après {n, plural, one {# tour} other {# tours}}',
  },
  seeBoard: { en: 'Look at the board', fr: 'Voir le plateau' },
  seeResult: { en: 'See the result', fr: 'Voir le résultat' },
  playAgain: { en: 'Play again', fr: 'Rejouer' },
} satisfies Words;
