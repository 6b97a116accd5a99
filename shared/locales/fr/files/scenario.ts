export const readScenario = { name: 'un scénario Oubliette' };
