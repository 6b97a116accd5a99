import { momentNames } from '../dungeon/names.ts';
export const questWords = {
  objectives: 'Objectifs',
  objectivesDetail:
    'Les héros gagnent quand tous sont remplis. Un type grisé demande un élément absent de la carte.',
  objective: 'Objectif',
  goal: 'But',
  shownAs: 'Ce que lisent les joueurs',
  triggers: 'Déclencheurs',
  triggersDetail: 'Quand une chose arrive, une autre s’ensuit.',
  trigger: 'Déclencheur',
  when: 'Quand',
  any: 'N’importe',
  condition: 'Condition',
  consequences: 'Alors',
  action: 'Action',
  repeat: 'À chaque fois, et pas une seule',
  atLeast: 'Au moins',
  atMost: 'Au plus',
  isRevealed: 'Elle est découverte',
  text: 'Texte',
  by: 'De',
  winner: 'Vainqueur',
  becomes: 'Devient',
  rounds: 'Tours',
  timerLabel: 'Montré aux joueurs comme',
  fewestHeroes: 'Héros au moins',
  mostHeroes: 'Héros au plus',
  showSpawn: 'Le montrer sur la carte, pour le déplacer',
  freshStory: 'Quelque chose remue dans l’ombre.',
  freshCounter: 'compte',
  freshTimer: 'horloge',
};

export const goalWords = {
  slay: 'Tuer le boss',
  reach: 'Atteindre la dalle',
  key: 'Prendre la clé',
  gather: 'Se réunir dans le secteur',
  lever: 'Actionner le levier',
  escort: 'Escorter le captif',
  holdOut: 'Tenir jusqu’au bout',
  counter: 'Atteindre le compte',
};

export const momentWords = momentNames;

export const conditionWords = {
  round: 'Si le tour est',
  heroes: 'Si l’équipe compte',
  monsters: 'Si le nombre de monstres en jeu est',
  counter: 'Si un compteur vaut',
  revealed: 'Si une dalle est découverte, ou non',
};

export const actionWords = {
  story: 'Lire un récit',
  hint: 'Montrer un conseil',
  spawn: 'Faire venir un monstre',
  openDoor: 'Ouvrir une porte',
  closeDoor: 'Fermer une porte',
  reveal: 'Révéler une dalle',
  terrain: 'Changer le terrain d’un secteur',
  start: 'Lancer un rocher ou un mur',
  count: 'Modifier un compteur',
  timer: 'Lancer un compte à rebours',
  stopTimer: 'Arrêter un compte à rebours',
  threat: 'Modifier la menace',
  end: 'Finir la partie',
};

export const nameKindWords = {
  action: 'Action',
  boss: 'Boss',
  counter: 'Compteur',
  door: 'Porte',
  escort: 'Captif',
  hazard: 'Rocher ou mur',
  item: 'Objet',
  key: 'Clé',
  lever: 'Levier',
  monster: 'Monstre',
  order: 'Ordre',
  region: 'Secteur',
  secretDoor: 'Porte secrète',
  tile: 'Dalle',
  timer: 'Compte à rebours',
  victim: 'Boss ou monstre',
};

export const sideWords = { heroes: 'Les héros', overlord: 'Le Seigneur' };
