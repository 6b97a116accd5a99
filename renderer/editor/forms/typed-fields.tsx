import { type ReactNode, useRef, useState } from 'react';
import { type Language, type LocalText, languagesOf, textIn } from '../../../shared/core/text.ts';
import { idFrom } from '../../../shared/dungeon/authoring/editor/names.ts';
import { isGenerated } from '../../../shared/dungeon/authoring/generator/tale.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { NumberBox } from '../../ui/NumberBox.tsx';
import { type Bound, Field, type Labelled } from './fields.tsx';
import { languageName } from './world-languages.ts';
import { useWriting } from './writing.tsx';

interface TypedProps {
  id?: string;
  label?: string;
  text: string;
  /** Called with what is typed. It answers false if that cannot be kept, and the field then shows it only until it is left. */
  onType(text: string): boolean;
  lines?: number;
  placeholder?: string;
  maxLength?: number;
}

function Typed({ label, text, onType, lines, ...rest }: TypedProps): ReactNode {
  const [unkept, setUnkept] = useState<string | null>(null);
  const shared = {
    ...rest,
    className: 'input',
    'aria-label': label,
    'aria-invalid': unkept !== null && unkept !== '',
    value: unkept ?? text,
    onChange: ({ target: { value } }: { target: { value: string } }) =>
      setUnkept(onType(value) ? null : value),
    onBlur: () => setUnkept(null),
  };
  return lines ? <textarea rows={lines} {...shared} /> : <input type="text" {...shared} />;
}

/** A field that must hold something goes back, when it is emptied, to what it held on being entered. */
function Required<Value>({
  value,
  onChange,
  children,
}: Bound<Value> & { children(restore: () => false): ReactNode }): ReactNode {
  const onEntry = useRef(value);
  function restore(): false {
    onChange(onEntry.current);
    return false;
  }
  return (
    <div
      className="field-holder"
      onFocusCapture={() => {
        onEntry.current = value;
      }}
    >
      {children(restore)}
    </div>
  );
}

export function TextField({
  label,
  maxLength,
  ...bound
}: Labelled<string> & { maxLength?: number }): ReactNode {
  function keep(text: string): true {
    bound.onChange(text);
    return true;
  }
  return (
    <Required {...bound}>
      {(restore) => (
        <Field label={label}>
          {(id) => (
            <Typed
              id={id}
              text={bound.value}
              maxLength={maxLength}
              onType={(text) => (text ? keep(text) : restore())}
            />
          )}
        </Field>
      )}
    </Required>
  );
}

/** The name of a region, a counter or a timer, which only the author sees. */
export function IdField({ label, value, onChange }: Labelled<string>): ReactNode {
  function keep(text: string): boolean {
    if (idFrom(text)) onChange(idFrom(text));
    return text !== '' && idFrom(text) === text;
  }
  return <Field label={label}>{(id) => <Typed id={id} text={value} onType={keep} />}</Field>;
}

type Lines = { lines?: number };

/** The generator's words in the other language give way to the author's, which they no longer translate. */
const without = (text: LocalText | undefined, language: Language): LocalText =>
  Object.fromEntries(Object.entries(text ?? {}).filter(([each]) => each !== language));

function withTranslation(
  text: LocalText | undefined,
  language: Language,
  typed: string,
): LocalText | undefined {
  const result = { ...(text?.[language] && isGenerated(text) ? {} : text), [language]: typed };
  if (typed === '') delete result[language];
  return Object.keys(result).length > 0 ? result : undefined;
}

/** An author's text in the language being written. Another language shows through while this one is empty. */
export function OptionalText({
  label,
  value,
  onChange,
  lines,
  onEmpty,
}: Labelled<LocalText | undefined> & Lines & { onEmpty?(): false }): ReactNode {
  const { t, language: reading } = useWords();
  const language = useWriting();
  /** The translations that stood beside this text when its wording was changed. */
  const [outdated, setOutdated] = useState<LocalText>({});
  const [wasTranslated] = useState(languagesOf(value ?? {}).length > 1);
  const other = languagesOf(outdated).find((each) => each !== language && outdated[each] === value?.[each]);
  const own = value?.[language];
  function keep(typed: string): boolean {
    const text = withTranslation(value, language, typed);
    if (!text && onEmpty) return onEmpty();
    if (wasTranslated) setOutdated({ ...text, [language]: undefined });
    onChange(text);
    return true;
  }
  return (
    <Field label={label}>
      {(id) => (
        <>
          <Typed
            id={id}
            lines={lines}
            text={own ?? ''}
            placeholder={value && textIn(value, language)}
            onType={keep}
          />
          {own && other && (
            <div className="row tight field-outdated" data-outdated>
              <small className="grow" title={outdated[other]}>
                {t(formWords.stillReads, {
                  tag: other,
                  name: languageName(other, reading),
                  text: textIn(outdated, other),
                })}
              </small>
              <Button className="button-small" onClick={() => onChange(without(value, other))}>
                {t(formWords.remove)}
              </Button>
            </div>
          )}
        </>
      )}
    </Field>
  );
}

export function LocalField({ label, lines, ...bound }: Labelled<LocalText> & Lines): ReactNode {
  return (
    <Required {...bound}>
      {(restore) => (
        <OptionalText
          label={label}
          lines={lines}
          value={bound.value}
          onChange={(text) => text && bound.onChange(text)}
          onEmpty={restore}
        />
      )}
    </Required>
  );
}

interface Range {
  min?: number;
  max?: number;
  /** With one, fractions are kept. */
  step?: number;
}

/** A number with no label beside it, for a table or a row. */
export function NumberInput({
  label,
  min = 0,
  max = 999,
  ...rest
}: Range & {
  id?: string;
  label?: string;
  value: number | undefined;
  onChange(value: number): void;
  onEmpty?(): void;
}): ReactNode {
  const isWhole = rest.step === undefined;
  return <NumberBox className="input" aria-label={label} min={min} max={max} isWhole={isWhole} {...rest} />;
}

export function NumberField({ label, ...rest }: Labelled<number> & Range): ReactNode {
  return <Field label={label}>{(id) => <NumberInput id={id} {...rest} />}</Field>;
}

export function OptionalNumber({ label, ...rest }: Labelled<number | undefined> & Range): ReactNode {
  return (
    <Field label={label}>
      {(id) => <NumberInput id={id} {...rest} onEmpty={() => rest.onChange(undefined)} />}
    </Field>
  );
}
