import { createContext, type ReactNode, useContext } from 'react';
import { z } from 'zod';
import type { Phrase } from '../../../shared/core/text.ts';
import { type AbilityRanks, abilitiesSchema } from '../../../shared/dungeon/model/content/basics.ts';
import type { MonsterKind } from '../../../shared/dungeon/model/content/schema.ts';
import { type Amount, amountSchema } from '../../../shared/dungeon/model/powers/amounts.ts';
import { valueWords } from '../../../shared/dungeon/reference/powers/parts.ts';
import { AbilitiesField } from '../../editor/forms/card-fields.tsx';
import {
  type Bound,
  binder,
  Choice,
  ChoiceField,
  optionsFrom,
  SwitchField,
} from '../../editor/forms/fields.tsx';
import { ListEditor } from '../../editor/forms/ListEditor.tsx';
import { NumberField, OptionalNumber } from '../../editor/forms/typed-fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { keyWords, powerFormWords } from '../../locales/workshop.ts';
import { AmountField } from './AmountField.tsx';
import { SeveralField } from './SeveralField.tsx';
import { type Kinds, kindOf, type Part, required, starterOf } from './starters.ts';

/** The monsters that a condition may name. */
export const MonstersContext = createContext<readonly MonsterKind[]>([]);

interface Props extends Bound<Part> {
  label: string;
  kinds: Kinds;
  /** A part as the card would say it. Each choice is offered in those words. */
  wordsFor(part: Part): string;
  /** Those that do not suit are shown greyed. */
  suits?(part: Part): boolean;
}

interface KeyProps extends Props {
  name: string;
  schema: z.ZodType;
}

function useKeyLabel(name: string): string {
  const { t } = useWords();
  const words: Partial<Record<string, Phrase>> = keyWords;
  return t(words[name] ?? powerFormWords.which);
}

function ListKey({ name, schema, ...part }: KeyProps & { schema: z.ZodArray }): ReactNode {
  const { t, text, language } = useWords();
  const label = useKeyLabel(name);
  const monsters = useContext(MonstersContext);
  const { value = [], onChange } = binder(part)(name) as Bound<never[] | undefined>;
  const { element } = schema;
  const hasRoom = schema.safeParse([...value, ...value.slice(0, 1)]).success || value.length === 0;
  if (element instanceof z.ZodUnion) {
    const kinds = element as unknown as Kinds;
    const [first] = kinds.options;
    return (
      <ListEditor<Part>
        add={t(powerFormWords.add)}
        least={1}
        fresh={hasRoom && first ? () => starterOf(first) : null}
        value={value}
        onChange={(parts) => onChange(parts as never[])}
      >
        {(inner) => <PartForm label={label} kinds={kinds} wordsFor={part.wordsFor} {...inner} />}
      </ListEditor>
    );
  }
  const options =
    element instanceof z.ZodEnum
      ? optionsFrom(element.options.map(String), (each) => valueWords(name, [each], language))
      : monsters.map(({ id, normal }) => ({ value: id, label: text(normal.name) }));
  return (
    <SeveralField
      label={label}
      options={options}
      least={1}
      hasRoom={hasRoom}
      mayRepeat={name === 'dice'}
      value={value}
      onChange={(values) => onChange(values as never[])}
    />
  );
}

function KeyField(props: KeyProps): ReactNode {
  const { name, value: part, wordsFor, suits } = props;
  const label = useKeyLabel(name);
  const { value, onChange } = binder(props)(name);
  const schema = required(props.schema);
  const isOptional = schema !== props.schema;
  if (schema === amountSchema) {
    // Most traits have no amount, which shows in their words.
    const isRead = wordsFor({ ...part, [name]: 2 }) !== wordsFor({ ...part, [name]: 3 });
    return isRead && <AmountField value={(value ?? 1) as Amount} onChange={onChange} />;
  }
  if (schema === abilitiesSchema)
    return <AbilitiesField label={label} value={value as AbilityRanks} onChange={onChange} />;
  if (schema instanceof z.ZodArray) return <ListKey {...props} schema={schema} />;
  if (schema instanceof z.ZodEnum) {
    const options = schema.options.map(String).map((option) => {
      const changed = { ...part, [name]: option };
      return { value: option, label: wordsFor(changed), disabled: suits?.(changed) === false };
    });
    return (
      <ChoiceField
        label={label}
        options={options}
        value={String(value ?? schema.options[0])}
        onChange={onChange}
      />
    );
  }
  if (schema instanceof z.ZodNumber) {
    const Field = isOptional ? OptionalNumber : NumberField;
    const range = { min: schema.minValue ?? 0, max: schema.maxValue ?? 99 };
    return <Field label={label} {...range} value={value as number} onChange={onChange} />;
  }
  return (
    <SwitchField label={label} value={value === true} onChange={(isOn) => onChange(isOn || undefined)} />
  );
}

/** The form of a condition, a target or an action, drawn from its schema, so that a new kind needs none of its own. */
export function PartForm(props: Props): ReactNode {
  const { label, kinds, value, onChange, wordsFor, suits } = props;
  const { t } = useWords();
  const starters = kinds.options.map(starterOf);
  const options = starters.map((starter) => ({
    value: starter.kind,
    label:
      'among' in starter ? t(powerFormWords.anyOf) : wordsFor(starter.kind === value.kind ? value : starter),
    disabled: starter.kind !== value.kind && suits?.(starter) === false,
  }));
  const shape = kinds.options.find((schema) => kindOf(schema) === value.kind)?.shape ?? {};
  return (
    <div className="part-form">
      <Choice
        label={label}
        options={options}
        value={value.kind}
        onChange={(kind) => onChange(starters.find((starter) => starter.kind === kind) ?? value)}
      />
      {Object.entries<z.ZodType>(shape).map(
        ([name, schema]) =>
          name !== 'kind' && (
            <KeyField key={`${value.kind} ${name}`} {...props} name={name} schema={schema} />
          ),
      )}
    </div>
  );
}
