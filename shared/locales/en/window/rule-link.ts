export const ruleLabel = 'rule';
