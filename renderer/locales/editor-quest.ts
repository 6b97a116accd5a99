import type { Bilingual } from '../../shared/core/text.ts';
import type { Side } from '../../shared/dungeon/vocabulary.ts';
import type { NameKind } from '../../shared/scenario/checks/known-names.ts';
import type { Objective } from '../../shared/scenario/schema.ts';
import type { Condition, Moment, TriggerAction } from '../../shared/scenario/trigger-schema.ts';

export const questWords = {
  objectives: { en: 'Objectives', fr: 'Objectifs' },
  objectivesDetail: {
    en: 'The heroes win once all are met. A greyed kind needs something that the map lacks.',
    fr: 'Les héros gagnent quand tous sont remplis. Un type grisé demande un élément absent de la carte.',
  },
  objective: { en: 'Objective', fr: 'Objectif' },
  goal: { en: 'Goal', fr: 'But' },
  shownAs: { en: 'What the players read', fr: 'Ce que lisent les joueurs' },
  triggers: { en: 'Triggers', fr: 'Déclencheurs' },
  triggersDetail: {
    en: 'When something happens, something else follows.',
    fr: 'Quand une chose arrive, une autre s’ensuit.',
  },
  trigger: { en: 'Trigger', fr: 'Déclencheur' },
  when: { en: 'When', fr: 'Quand' },
  any: { en: 'Any', fr: 'N’importe' },
  condition: { en: 'Condition', fr: 'Condition' },
  consequences: { en: 'Then', fr: 'Alors' },
  action: { en: 'Action', fr: 'Action' },
  repeat: { en: 'Every time, and not only once', fr: 'À chaque fois, et pas une seule' },
  atLeast: { en: 'At least', fr: 'Au moins' },
  atMost: { en: 'At most', fr: 'Au plus' },
  isRevealed: { en: 'It is revealed', fr: 'Elle est découverte' },
  text: { en: 'Text', fr: 'Texte' },
  by: { en: 'By', fr: 'De' },
  winner: { en: 'Winner', fr: 'Vainqueur' },
  becomes: { en: 'Becomes', fr: 'Devient' },
  rounds: { en: 'Rounds', fr: 'Tours' },
  timerLabel: { en: 'Shown to the players as', fr: 'Montré aux joueurs comme' },
  fewestHeroes: { en: 'Fewest heroes', fr: 'Héros au moins' },
  mostHeroes: { en: 'Most heroes', fr: 'Héros au plus' },
  showSpawn: { en: 'Show it on the map, to drag it', fr: 'Le montrer sur la carte, pour le déplacer' },
  freshStory: { en: 'Something stirs in the dark.', fr: 'Quelque chose remue dans l’ombre.' },
  freshCounter: { en: 'count', fr: 'compte' },
  freshTimer: { en: 'clock', fr: 'horloge' },
} satisfies Record<string, Bilingual>;

export const goalWords: Record<Objective['goal']['kind'], Bilingual> = {
  slay: { en: 'Slay the boss', fr: 'Tuer le boss' },
  reach: { en: 'Reach the tile', fr: 'Atteindre la dalle' },
  key: { en: 'Take the key', fr: 'Prendre la clé' },
  gather: { en: 'Gather in the region', fr: 'Se réunir dans le secteur' },
  lever: { en: 'Pull the lever', fr: 'Actionner le levier' },
  escort: { en: 'Escort the captive', fr: 'Escorter le captif' },
  holdOut: { en: 'Hold out until time is up', fr: 'Tenir jusqu’au bout' },
  counter: { en: 'Reach the count', fr: 'Atteindre le compte' },
};

export const momentWords: Record<Moment, Bilingual> = {
  gameStarted: { en: 'The game starts', fr: 'La partie commence' },
  roundStarted: { en: 'A round starts', fr: 'Un tour commence' },
  overlordTurnStarted: { en: 'The overlord’s turn starts', fr: 'Le Seigneur commence son tour' },
  heroTurnStarted: { en: 'A hero’s turn starts', fr: 'Un héros commence son tour' },
  heroTurnEnded: { en: 'A hero’s turn ends', fr: 'Un héros finit son tour' },
  heroMoved: { en: 'A hero moves', fr: 'Un héros se déplace' },
  heroAboutToAttack: { en: 'A hero is about to attack', fr: 'Un héros va attaquer' },
  heroAttacked: { en: 'A hero attacks', fr: 'Un héros attaque' },
  heroWounded: { en: 'A hero is wounded', fr: 'Un héros est blessé' },
  heroFell: { en: 'A hero falls', fr: 'Un héros tombe' },
  actionDeclared: { en: 'A hero declares an action', fr: 'Un héros déclare une action' },
  orderPlaced: { en: 'A hero places an order', fr: 'Un héros pose un ordre' },
  tileRevealed: { en: 'A tile is revealed', fr: 'Une dalle est découverte' },
  tileEntered: { en: 'A hero enters a tile', fr: 'Un héros entre sur une dalle' },
  doorOpened: { en: 'A door opens', fr: 'Une porte s’ouvre' },
  keyTaken: { en: 'A key is taken', fr: 'Une clé est prise' },
  goldTaken: { en: 'Gold is taken', fr: 'De l’or est ramassé' },
  chestOpened: { en: 'A chest is opened', fr: 'Un coffre est ouvert' },
  trapFound: { en: 'A trap is found', fr: 'Un piège est trouvé' },
  trapSprung: { en: 'A trap goes off', fr: 'Un piège se déclenche' },
  secretFound: { en: 'A secret door is found', fr: 'Une porte secrète est trouvée' },
  monsterSlain: { en: 'A monster is slain', fr: 'Un monstre est tué' },
  wandererArrived: { en: 'A wandering monster arrives', fr: 'Un monstre errant arrive' },
  regionEntered: { en: 'A hero enters a region', fr: 'Un héros entre dans un secteur' },
  leverPulled: { en: 'A lever is pulled', fr: 'Un levier est actionné' },
  timerEnded: { en: 'A timer runs out', fr: 'Un compte à rebours s’achève' },
  escortFreed: { en: 'A captive is freed', fr: 'Un captif est libéré' },
  escortFell: { en: 'A captive falls', fr: 'Un captif tombe' },
};

export const conditionWords: Record<Condition['kind'], Bilingual> = {
  round: { en: 'If the round is', fr: 'Si le tour est' },
  heroes: { en: 'If the party numbers', fr: 'Si l’équipe compte' },
  monsters: { en: 'If the monsters on the board number', fr: 'Si le nombre de monstres en jeu est' },
  counter: { en: 'If a counter is', fr: 'Si un compteur vaut' },
  revealed: { en: 'If a tile is revealed, or not', fr: 'Si une dalle est découverte, ou non' },
};

export const actionWords: Record<TriggerAction['kind'], Bilingual> = {
  story: { en: 'Read out a story', fr: 'Lire un récit' },
  hint: { en: 'Show a hint', fr: 'Montrer un conseil' },
  spawn: { en: 'Bring in a monster', fr: 'Faire venir un monstre' },
  openDoor: { en: 'Open a door', fr: 'Ouvrir une porte' },
  closeDoor: { en: 'Close a door', fr: 'Fermer une porte' },
  reveal: { en: 'Reveal a tile', fr: 'Révéler une dalle' },
  terrain: { en: 'Change a region’s terrain', fr: 'Changer le terrain d’un secteur' },
  start: { en: 'Start a boulder or a wall', fr: 'Lancer un rocher ou un mur' },
  count: { en: 'Change a counter', fr: 'Modifier un compteur' },
  timer: { en: 'Start a timer', fr: 'Lancer un compte à rebours' },
  stopTimer: { en: 'Stop a timer', fr: 'Arrêter un compte à rebours' },
  threat: { en: 'Change the threat', fr: 'Modifier la menace' },
  end: { en: 'End the game', fr: 'Finir la partie' },
};

export const nameKindWords: Record<NameKind, Bilingual> = {
  action: { en: 'Action', fr: 'Action' },
  boss: { en: 'Boss', fr: 'Boss' },
  counter: { en: 'Counter', fr: 'Compteur' },
  door: { en: 'Door', fr: 'Porte' },
  escort: { en: 'Captive', fr: 'Captif' },
  hazard: { en: 'Boulder or wall', fr: 'Rocher ou mur' },
  item: { en: 'Item', fr: 'Objet' },
  key: { en: 'Key', fr: 'Clé' },
  lever: { en: 'Lever', fr: 'Levier' },
  monster: { en: 'Monster', fr: 'Monstre' },
  order: { en: 'Order', fr: 'Ordre' },
  region: { en: 'Region', fr: 'Secteur' },
  secretDoor: { en: 'Secret door', fr: 'Porte secrète' },
  tile: { en: 'Tile', fr: 'Dalle' },
  timer: { en: 'Timer', fr: 'Compte à rebours' },
  victim: { en: 'Boss or monster', fr: 'Boss ou monstre' },
};

export const sideWords: Record<Side, Bilingual> = {
  heroes: { en: 'The heroes', fr: 'Les héros' },
  overlord: { en: 'The overlord', fr: 'Le Seigneur' },
};
