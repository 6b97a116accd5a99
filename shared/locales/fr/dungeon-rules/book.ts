export const dungeonRuleBook = { title: 'La Grosse variante' };
