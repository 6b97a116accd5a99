import type { LocalText } from '../../core/text.ts';
import { byId } from '../content/lookup.ts';
import { RULE_SOURCE_NAMES } from '../content/words.ts';
import { passesByItself } from '../pace.ts';
import { playerAt } from '../rules/players.ts';
import { readSource, sourceOf } from '../source.ts';
import type { Question, RelicState } from '../state.ts';
import type { QuestionView } from './schema.ts';

type RuleSource = keyof typeof RULE_SOURCE_NAMES;

/** The questions that no card, space or ability asks. */
const ASKED_BY_RULE: Record<string, RuleSource> = {
  'relic.ask.sheet': 'R2.2',
  'relic.ask.move': 'R6.1',
  'relic.ask.destination': 'R6.1',
  'relic.ask.simultaneous': 'R1.4',
  'relic.ask.corrupted': 'R8.2',
  'relic.ask.duel': 'R9.3',
  'relic.ask.spoils': 'R9.3',
  'relic.ask.steal': 'R9.3',
  'relic.ask.stealApostate': 'R9.3',
};

/** A question with no source of its own comes from a rule or a space, or from a save that kept only cards as sources. */
function impliedSource(state: RelicState, { who, prompt }: Question): string {
  const { contest, turn } = state;
  const rule = ASKED_BY_RULE[prompt.key];
  if (rule) return sourceOf('rule', rule);
  if (contest?.outcome === null) {
    const foeCard = contest.sides.find((side) => side.who === null)?.cards[0];
    if (foeCard) return foeCard;
    const nemesis =
      contest.target === null &&
      state.players.find(
        ({ id, role }) => role === 'nemesis' && contest.sides.some((side) => side.who === id),
      );
    if (nemesis) return sourceOf('sheet', nemesis.sheet);
    if (contest.pass[0]?.do.startsWith('duel.')) return sourceOf('rule', 'R9.3');
  } else if (turn?.phase === 'experience') return sourceOf('rule', 'R6.7');
  return sourceOf('space', playerAt(state, turn?.who ?? who).space ?? playerAt(state, who).space);
}

function nameOfSource({ pack }: RelicState, source: string): LocalText {
  const { kind, id } = readSource(source);
  if (kind === 'rule') return RULE_SOURCE_NAMES[id as RuleSource];
  const lists = { card: pack.cards, space: pack.spaces, sheet: pack.sheets, scenario: pack.scenarios };
  return byId<{ id: string; name: LocalText }>(lists[kind], id).name;
}

export function questionView(state: RelicState, question: Question): QuestionView {
  const { who, prompt } = question;
  const source = question.source ?? impliedSource(state, question);
  return {
    who,
    prompt,
    source,
    sourceName: nameOfSource(state, source),
    passesByItself: passesByItself(state),
  };
}
