export const basisNames = {
  strength: 'Force',
  willpower: 'Volonté',
  cunning: 'Astuce',
  influence: 'Influence',
  best: 'votre meilleur attribut',
  worst: 'votre pire attribut',
  any: 'l’attribut de votre choix',
};

export const termNames = { agent: 'Agents Imperium', enemy: 'Ennemis présents', threat: 'Menaces présentes' };

export const ruleSourceNames = {
  'R1.4': 'Effets simultanés',
  'R2.2': 'Préparation',
  'R6.1': 'Mouvement',
  'R6.7': 'Expérience',
  'R8.2': 'Corruption',
  'R9.3': 'Duel',
};

export const units = {
  strength: ['Force', 'Force'] as const,
  willpower: ['Volonté', 'Volonté'] as const,
  cunning: ['Astuce', 'Astuce'] as const,
  best: ['dans votre meilleur attribut', 'dans votre meilleur attribut'] as const,
  worst: ['dans votre pire attribut', 'dans votre pire attribut'] as const,
  life: ['Vie', 'Vies'] as const,
  influence: ['Influence', 'Influence'] as const,
  infamy: ['Infamie', 'Infamie'] as const,
  power: ['carte Pouvoir', 'cartes Pouvoir'] as const,
  corruption: ['carte Corruption', 'cartes Corruption'] as const,
  level: ['niveau', 'niveaux'] as const,
  completed: ['mission accomplie', 'missions accomplies'] as const,
  relic: ['relique', 'reliques'] as const,
  wargear: ['carte Équipement', 'cartes Équipement'] as const,
  nemesisCard: ['carte Némésis', 'cartes Némésis'] as const,
  seal: ['sceau', 'sceaux'] as const,
  trophy: ['trophée', 'trophées'] as const,
  asset: ['atout', 'atouts'] as const,
  affiliation: ['affiliation', 'affiliations'] as const,
};

export const trophyPoints = ['point de trophée', 'points de trophée'] as const;

export const momentNames = {
  turnStart: 'Au début de votre tour',
  winBattle: 'Quand vous gagnez un combat',
  loseBattle: 'Quand vous perdez un combat',
  beatCharacter: 'Quand vous battez un personnage',
  beatAgents: 'Quand vous battez des agents',
  levelUp: 'Quand vous gagnez un niveau',
};
