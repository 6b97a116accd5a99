export const readScenario = { name: 'an Oubliette scenario' };
