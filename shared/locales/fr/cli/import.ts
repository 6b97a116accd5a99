export const words = {
  grid: '--grid attend les pixels d’une case, puis éventuellement ceux du premier coin\u00a0: 70 ou 70,12,5.',
  scene: '--scene attend le numéro ou le nom de l’une de ces scènes\u00a0: {names}.',
  notAScene: '--scene et --picture ne valent que pour une scène ou un compendium Foundry.',
  layers:
    '--layers attend des paires comme Pierre=wall,#17=door. Les calques sont\u00a0: {names}. Les rôles sont\u00a0: {roles}.',
};

export const verb = { does: 'Convertit la carte d’un autre outil en scénario ou en archive' };
