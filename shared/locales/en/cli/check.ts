export const verb = { does: 'Checks a scenario, a bundle or a pack' };
