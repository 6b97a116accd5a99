export const standingWords = {
  menu: 'Quand demander',
  title: 'Consignes',
  otherwise: 'Sans question : {answer}',
  advised: 'Sans question : la réponse conseillée',
  takeBack: 'Retirer : {answer}',
  playCard: 'Jouer dès que c’est utile',
};

export const askWords = {
  always: 'Toujours demander',
  matters: 'Seulement si cela compte',
  fell: '{topic, select, spend {Seulement si cela peut tuer} guard {Seulement si cela peut tuer} bossDodge {Seulement s’il risque la mort} other {Seulement si je risque de tomber}}',
  notThisRound: 'Plus pendant ce tour',
  never:
    '{topic, select, action {Prendre la première action sans demander} wanderer {Toujours appeler le plus fort} other {Ne plus demander}}',
  play: 'Jouer {feat} dès que c’est utile',
};

export const topicWords = {
  feat: 'Exploits',
  spend: 'Usage du jet',
  guard: 'Garde',
  power: 'Pouvoirs',
  shield: 'Bouclier',
  invulnerable: 'Invulnérabilité',
  reroll: 'Relances',
  bossDodge: 'Esquive',
  bash: 'Fracas',
  morph: 'Métamorphose',
  daze: 'Hébétement',
  knockback: 'Coup violent',
  swallow: 'Engloutir',
  wanderer: 'Monstres errants',
  action: 'Actions',
};
