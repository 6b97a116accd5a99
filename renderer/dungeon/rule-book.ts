export { dungeonRuleBook as ruleBook } from '../../shared/dungeon/reference/rules.ts';
