import { type ReactNode, useContext } from 'react';
import { z } from 'zod';
import { type LocalText, localTextSchema, type Phrase } from '../../../shared/core/text.ts';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { isNameKind, type NameKind } from '../../../shared/dungeon/model/scenario/name-kinds.ts';
import { dieNames } from '../../../shared/dungeon/reference/dice.ts';
import { powerWords } from '../../../shared/dungeon/reference/powers/words.ts';
import { triggerWords } from '../../../shared/dungeon/reference/triggers/words.ts';
import { nameKindWords, partKeyWords, questWords, sideWords } from '../../locales/editor-quest.ts';
import { kitWords } from '../../locales/editor-tools.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { SeveralField } from '../../workshop/power/SeveralField.tsx';
import type { Part } from '../../workshop/power/starters.ts';
import { PictureField } from '../forms/art-fields.tsx';
import { type Bound, ChoiceField, OptionalChoice, optionsFrom, SwitchField } from '../forms/fields.tsx';
import { IdField, LocalField, NumberField, OptionalNumber, OptionalText } from '../forms/typed-fields.tsx';
import { ScopeContext, useNames } from './scope.ts';
import { coinsName } from './starters.ts';

export interface KeyProps extends Bound<unknown> {
  part: Part;
  name: string;
  schema: z.ZodType;
}

const LARGEST = 9999;

/** The words of each list of values, by the key that holds one. */
const VALUE_WORDS: Record<string, Partial<Record<string, Phrase>>> = {
  side: sideWords,
  winner: sideWords,
  heading: triggerWords.headings,
  total: triggerWords.totals,
  terrain: triggerWords.terrains,
  lasts: powerWords.durations,
};

export function bare(schema: z.ZodType): z.ZodType {
  const isWrapped =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNullable;
  return isWrapped ? bare(schema.unwrap() as z.ZodType) : schema;
}

export function useKeyLabel(name: string): string {
  const { text } = useWords();
  return text((isNameKind(name) ? nameKindWords[name] : partKeyWords[name]) ?? { en: name });
}

function NameKey({ part, name, schema, value, onChange }: KeyProps & { name: NameKind }): ReactNode {
  const { t } = useWords();
  const shared = { label: useKeyLabel(name), value: value as string, onChange };
  const options = useNames()(name, part.kind);
  if (coinsName(part.kind, name)) return <IdField {...shared} />;
  return schema instanceof z.ZodOptional ? (
    <OptionalChoice none={t(questWords.any)} options={options} {...shared} />
  ) : (
    <ChoiceField options={options} {...shared} />
  );
}

function ValueKey({ name, schema, values, value, onChange }: KeyProps & { values: string[] }): ReactNode {
  const { t, text } = useWords();
  const label = useKeyLabel(name);
  const options = optionsFrom(values, (each) => text(VALUE_WORDS[name]?.[each] ?? { en: each }));
  if (!(schema instanceof z.ZodNullable))
    return (
      <ChoiceField
        label={label}
        options={options}
        value={String(value ?? values.at(-1))}
        onChange={onChange}
      />
    );
  return (
    <OptionalChoice
      label={label}
      none={t(kitWords.plainGround)}
      options={options}
      value={(value ?? undefined) as string | undefined}
      onChange={(picked) => onChange(picked ?? null)}
    />
  );
}

/** The field of a key that holds no other part, drawn from its schema. */
export function PlainField(props: KeyProps): ReactNode {
  const { part, name, schema, value, onChange } = props;
  const { t } = useWords();
  const { showSpawn } = useContext(ScopeContext);
  const label = useKeyLabel(name);
  const type = bare(schema);
  const isOptional = schema instanceof z.ZodOptional;
  if (isNameKind(name)) return <NameKey {...props} name={name} />;
  if (name === 'picture')
    return <PictureField label={label} value={value as string} onChange={(hash) => onChange(hash)} />;
  if (name === 'at') {
    return (
      <Button className="button-small" onClick={() => showSpawn(part)}>
        {t(questWords.showSpawn)}
      </Button>
    );
  }
  if (type === localTextSchema) {
    const Text = isOptional ? OptionalText : LocalField;
    return (
      <Text
        label={label}
        lines={name === 'text' ? 2 : undefined}
        value={value as LocalText}
        onChange={onChange}
      />
    );
  }
  if (type instanceof z.ZodEnum) return <ValueKey {...props} values={type.options.map(String)} />;
  if (type instanceof z.ZodNumber) {
    const Count = isOptional ? OptionalNumber : NumberField;
    const range = { min: Math.max(type.minValue ?? 0, -LARGEST), max: Math.min(type.maxValue ?? 0, LARGEST) };
    return <Count label={label} {...range} value={value as number} onChange={onChange} />;
  }
  if (type instanceof z.ZodArray) {
    const dice = value as DieId[];
    const options = optionsFrom(Object.keys(dieNames) as DieId[], (die) => t(dieNames[die]));
    const hasRoom = type.safeParse([...dice, dice[0]]).success;
    return (
      <SeveralField
        label={label}
        options={options}
        least={1}
        mayRepeat
        hasRoom={hasRoom}
        value={dice}
        onChange={onChange}
      />
    );
  }
  return (
    <SwitchField
      label={label}
      value={value === true}
      onChange={(isOn) => onChange(isOn || (isOptional ? undefined : false))}
    />
  );
}
