export const basisNames = {
  strength: 'Strength',
  willpower: 'Willpower',
  cunning: 'Cunning',
  influence: 'Influence',
  best: 'your best attribute',
  worst: 'your worst attribute',
  any: 'any attribute',
};

export const termNames = { agent: 'Imperium agents', enemy: 'Enemies here', threat: 'Threats here' };

export const ruleSourceNames = {
  'R1.4': 'Effects due together',
  'R2.2': 'Set-up',
  'R6.1': 'Movement',
  'R6.7': 'Experience',
  'R8.2': 'Corruption',
  'R9.3': 'Duel',
};

export const units = {
  strength: ['Strength', 'Strength'] as const,
  willpower: ['Willpower', 'Willpower'] as const,
  cunning: ['Cunning', 'Cunning'] as const,
  best: ['in your best attribute', 'in your best attribute'] as const,
  worst: ['in your worst attribute', 'in your worst attribute'] as const,
  life: ['Life', 'Life'] as const,
  influence: ['influence', 'influence'] as const,
  infamy: ['infamy', 'infamy'] as const,
  power: ['Power card', 'Power cards'] as const,
  corruption: ['Corruption card', 'Corruption cards'] as const,
  level: ['level', 'levels'] as const,
  completed: ['completed mission', 'completed missions'] as const,
  relic: ['relic', 'relics'] as const,
  wargear: ['Wargear card', 'Wargear cards'] as const,
  nemesisCard: ['Nemesis card', 'Nemesis cards'] as const,
  seal: ['seal', 'seals'] as const,
  trophy: ['trophy', 'trophies'] as const,
  asset: ['asset', 'assets'] as const,
  affiliation: ['affiliation', 'affiliations'] as const,
};

export const trophyPoints = ['trophy point', 'trophy points'] as const;

export const momentNames = {
  turnStart: 'As your turn starts',
  winBattle: 'When you win a battle',
  loseBattle: 'When you lose a battle',
  beatCharacter: 'When you beat a character',
  beatAgents: 'When you beat agents',
  levelUp: 'When you gain a level',
};
