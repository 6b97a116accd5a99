export const verb = { does: 'Vérifie un scénario, une archive ou un pack' };
