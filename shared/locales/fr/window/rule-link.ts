export const ruleLabel = 'règle';
