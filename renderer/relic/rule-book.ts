export { relicRuleBook as ruleBook } from '../../shared/relic/reference/rules.ts';
