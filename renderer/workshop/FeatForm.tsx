import type { ReactNode } from 'react';
import { isSameText } from '../../shared/core/text.ts';
import { FEAT_MOMENTS, type Feat } from '../../shared/dungeon/model/content/feat-schema.ts';
import { ATTACK_TYPES, type AttackType, FEAT_DECKS } from '../../shared/dungeon/model/content/vocabulary.ts';
import { FEAT_EVENTS, type FeatClause, featClause } from '../../shared/dungeon/model/powers/feats.ts';
import { clauseText } from '../../shared/dungeon/reference/powers/text.ts';
import { IconField } from '../editor/forms/art-fields.tsx';
import { Faults, Within } from '../editor/forms/faults.tsx';
import {
  type Bound,
  binder,
  ChoiceField,
  OptionalChoice,
  optionsFrom,
  SwitchField,
} from '../editor/forms/fields.tsx';
import { LocalField, NumberField } from '../editor/forms/typed-fields.tsx';
import { attackWords } from '../locales/cards.ts';
import { formWords } from '../locales/editor.ts';
import { deckWords } from '../locales/feats.ts';
import { useWords } from '../locales/language.tsx';
import { featMomentWords, cardFormWords as words } from '../locales/workshop.ts';
import { Button } from '../ui/Button.tsx';
import { EffectForm } from './power/EffectForm.tsx';
import { SeveralField } from './power/SeveralField.tsx';

const FAILURES = ['surge', 'blank'] as const;
const CANCELLABLE: readonly Feat['when'][] = ['hit', 'trap', 'wanderer'];

/** Null for a feat whose effect has no words of its own. */
function textFromEffect(feat: Feat): Feat['text'] | null {
  const clause = featClause(feat);
  return clause.does.length > 0 ? clauseText({ ...clause, when: FEAT_EVENTS[feat.when] }) : null;
}

export function FeatForm({ value: feat, onChange }: Bound<Feat>): ReactNode {
  const { t } = useWords();
  const written = textFromEffect(feat);
  const isWrittenForIt = written !== null && isSameText(written, feat.text);
  const bind = binder({ value: feat, onChange });
  /** The text follows the effect, unless the author has words of their own. */
  const effect = binder<Feat>({
    value: feat,
    onChange: (next) => onChange({ ...next, text: (isWrittenForIt && textFromEffect(next)) || next.text }),
  });
  const setClause = (clause: FeatClause): void => effect('does').onChange({ ...clause, kind: 'clause' });
  const cancels = feat.does.kind === 'cancel';
  return (
    <>
      <div className="form-columns">
        <LocalField label={t(formWords.name)} {...bind('name')} />
        <IconField {...bind('icon')} />
      </div>
      <div className="form-columns">
        <ChoiceField
          label={t(words.deck)}
          options={optionsFrom(FEAT_DECKS, (deck) => t(deckWords[deck]))}
          {...bind('deck')}
        />
        <NumberField label={t(words.copies)} {...bind('copies')} />
        <OptionalChoice
          label={t(words.failsOn)}
          none={t(words.neverFails)}
          options={optionsFrom(FAILURES, (face) => t(words[face]))}
          {...bind('failsOn')}
        />
      </div>
      <Faults keys={['icon', 'copies']} />
      <ChoiceField
        label={t(words.played)}
        options={optionsFrom(FEAT_MOMENTS, (moment) => t(featMomentWords[moment]))}
        {...effect('when')}
      />
      <Faults keys={['when']} />
      <SeveralField
        label={t(words.onlyFor)}
        options={optionsFrom(ATTACK_TYPES, (type) => t(attackWords[type]))}
        value={feat.attacks ?? []}
        onChange={(types) => bind('attacks').onChange(types.length > 0 ? (types as AttackType[]) : undefined)}
      />
      {(cancels || CANCELLABLE.includes(feat.when)) && (
        <SwitchField
          label={t(words.cancels)}
          value={cancels}
          onChange={(isOn) => (isOn ? bind('does').onChange({ kind: 'cancel' }) : setClause({ does: [] }))}
        />
      )}
      {!cancels && (
        <Within path={['does']}>
          <EffectForm
            when={FEAT_EVENTS[feat.when]}
            leastActions={0}
            value={featClause(feat)}
            onChange={setClause}
          />
          <Faults keys={['abilities', 'radius', 'count', 'points', 'threat']} />
        </Within>
      )}
      <LocalField
        label={t(written || cancels ? words.featText : words.featByHand)}
        lines={3}
        {...bind('text')}
      />
      {written && !isWrittenForIt && (
        <Button className="button-small" icon="scroll-quill" onClick={() => bind('text').onChange(written)}>
          {t(words.writeText)}
        </Button>
      )}
    </>
  );
}
