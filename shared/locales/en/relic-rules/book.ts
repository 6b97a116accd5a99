export const relicRuleBook = { title: 'Relic' };
