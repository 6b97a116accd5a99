export const words = {
  room: 'Salle {number}',
  corridor: 'Couloir {number}',
  summary: 'Une carte venue d’ailleurs, qu’aucun héros de cette table n’a encore parcourue.',
  intro: 'La carte disait vrai sur l’entrée. Pour le reste, il faudra voir par vous-mêmes.',
  victory: 'Vous êtes allés au bout de ces lieux, et vous vivrez pour le raconter.',
  defeat: 'La dernière torche s’éteint, et les lieux gardent leurs secrets.',
  reach: 'Menez toute l’équipe jusqu’au fond.',
  pull: 'Actionnez le levier.',
  lever: 'Levier',
};
