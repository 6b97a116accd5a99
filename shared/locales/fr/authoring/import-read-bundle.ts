export const manifestFormat = { name: 'le manifeste d’une archive Oubliette' };
