export const standingWords = {
  menu: 'When to ask',
  title: 'Standing answers',
  otherwise: 'When not asked: {answer}',
  advised: 'When not asked: the advised answer',
  takeBack: 'Take back: {answer}',
  playCard: 'Play when it applies',
};

export const askWords = {
  always: 'Always ask',
  matters: 'Only when it could matter',
  fell: '{topic, select, spend {Only if it could slay} guard {Only if it could slay} bossDodge {Only if it could be slain} other {Only if it could fell me}}',
  notThisRound: 'Not this round',
  never:
    '{topic, select, action {Take the first action without asking} wanderer {Always call the strongest} other {Do not ask again}}',
  play: 'Play {feat} when it applies',
};

export const topicWords = {
  feat: 'Feats',
  spend: 'Spending a roll',
  guard: 'Guard',
  power: 'Powers',
  shield: 'Shield',
  invulnerable: 'Invulnerability',
  reroll: 'Re-rolls',
  bossDodge: 'Dodge',
  bash: 'Bash',
  morph: 'Morph',
  daze: 'Daze',
  knockback: 'Knockback',
  swallow: 'Swallow',
  wanderer: 'Wandering monsters',
  action: 'Actions',
};
