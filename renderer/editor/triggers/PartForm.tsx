import { type ReactNode, useContext } from 'react';
import { z } from 'zod';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import {
  isChange,
  type PowerAction,
  actionSchema as powerActions,
} from '../../../shared/dungeon/model/powers/actions.ts';
import {
  type PowerCondition,
  simpleConditionSchema,
} from '../../../shared/dungeon/model/powers/conditions.ts';
import { fitsTrigger, suitsMoment } from '../../../shared/dungeon/model/scenario/trigger-fitting.ts';
import { ROLES, type TriggerPart } from '../../../shared/dungeon/model/scenario/trigger-parts.ts';
import type { TriggerAction } from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { actionWords, conditionWords } from '../../../shared/dungeon/reference/powers/parts.ts';
import { type KindWords, triggerWords } from '../../../shared/dungeon/reference/triggers/words.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { PartForm as PowerPartForm } from '../../workshop/power/PartForm.tsx';
import { type Kinds, kindOf, type Part } from '../../workshop/power/starters.ts';
import { type Bound, binder, Choice } from '../forms/fields.tsx';
import { ListEditor } from '../forms/ListEditor.tsx';
import { bare, type KeyProps, PlainField, useKeyLabel } from './PlainField.tsx';
import { type Scope, ScopeContext, useStock } from './scope.ts';
import { starterOf } from './starters.ts';

type Role = TriggerPart['role'];

const KIND_WORDS: Record<Role, Partial<KindWords<string>>> = {
  action: triggerWords.actions,
  condition: triggerWords.conditions,
  whom: triggerWords.targets,
};

const MOST_PARTS = 50;

function suits(role: Role, kind: string, { when, hasActor }: Scope): boolean {
  if (role === 'action') return suitsMoment(kind as TriggerAction['kind'], when);
  return hasActor || (kind !== 'actor' && kind !== 'acted');
}

function useStarters(role: Role, kinds: Kinds): [kind: string, starter: Part | undefined][] {
  const stock = useStock();
  const scope = useContext(ScopeContext);
  return kinds.options.map((schema) => {
    const kind = kindOf(schema);
    return [kind, suits(role, kind, scope) ? starterOf(schema, stock) : undefined];
  });
}

/** A list's schema says whether it could be longer or shorter, whatever its entries hold just now. */
function lengthsOf(list: z.ZodArray): { least: number; most: number } {
  const { minItems = 0, maxItems = MOST_PARTS } = z.toJSONSchema(
    list.clone({ ...list.def, element: z.any() }),
  );
  return { least: minItems, most: maxItems };
}

export function PartList({
  holds: role,
  schema,
  ...list
}: Bound<Part[]> & { holds: Role; schema: z.ZodType }): ReactNode {
  const { t } = useWords();
  const array = bare(schema) as z.ZodArray;
  const kinds = array.element as unknown as Kinds;
  const [, first] = useStarters(role, kinds).find(([, starter]) => starter) ?? [];
  const { least, most } = lengthsOf(array);
  return (
    <ListEditor<Part>
      add={t(questWords[role])}
      least={least}
      fresh={first && list.value.length < most ? () => first : null}
      {...list}
    >
      {(part) => <PartForm role={role} kinds={kinds} {...part} />}
    </ListEditor>
  );
}

function PowerActions({ schema, value, onChange }: KeyProps): ReactNode {
  const { t, language } = useWords();
  const { when } = useContext(ScopeContext);
  const does = value as Part[];
  const { least, most } = lengthsOf(bare(schema) as z.ZodArray);
  const fresh = (): Part => ({ kind: 'add', to: 'armour', amount: 1 });
  return (
    <ListEditor<Part>
      add={t(questWords.effect)}
      least={least}
      fresh={does.length < most ? fresh : null}
      value={does}
      onChange={onChange}
    >
      {(action) => (
        <PowerPartForm
          label={t(questWords.effect)}
          kinds={powerActions}
          wordsFor={(part) => actionWords(part as PowerAction, language)}
          suits={(part) => fitsTrigger(part as PowerAction, when)}
          {...action}
        />
      )}
    </ListEditor>
  );
}

function Options({ schema, value, onChange }: KeyProps): ReactNode {
  const { t } = useWords();
  const { language } = useStock();
  const array = bare(schema) as z.ZodArray;
  const options = value as Part[];
  const { least, most } = lengthsOf(array);
  const fresh = () =>
    ({ label: inLanguage(questWords.option, language), if: [], actions: [] }) as unknown as Part;
  return (
    <ListEditor<Part>
      add={t(questWords.option)}
      least={least}
      fresh={options.length < most ? fresh : null}
      value={options}
      onChange={onChange}
    >
      {(option) => <Keys schema={array.element as z.ZodObject} {...option} />}
    </ListEditor>
  );
}

function Branch({ role, ...props }: KeyProps & { role: Role }): ReactNode {
  const { part, name, schema, value, onChange } = props;
  const scope = useContext(ScopeContext);
  const label = useKeyLabel(name);
  return (
    <ScopeContext value={{ ...scope, hasActor: scope.hasActor || part.kind === 'pick' }}>
      {role === 'action' && <span className="clause-heading">{label}</span>}
      <PartList holds={role} schema={schema} value={value as Part[]} onChange={onChange} />
    </ScopeContext>
  );
}

function KeyField(props: KeyProps): ReactNode {
  const { name, schema, value, onChange } = props;
  const { t, language } = useWords();
  const role = ROLES[name];
  if (role === 'whom')
    return (
      <PartForm role={role} kinds={schema as unknown as Kinds} value={value as Part} onChange={onChange} />
    );
  if (role) return <Branch role={role} {...props} />;
  if (name === 'options') return <Options {...props} />;
  if (name === 'does') return <PowerActions {...props} />;
  if (name !== 'test') return <PlainField {...props} />;
  return (
    <PowerPartForm
      label={t(questWords.condition)}
      kinds={simpleConditionSchema}
      wordsFor={(part) => conditionWords(part as PowerCondition, language)}
      value={value as Part}
      onChange={onChange}
    />
  );
}

/** A spawned monster is made a boss on the map, and a duration is only for a change that is made once. */
function isShown(part: Part, name: string, { when }: Scope): boolean {
  if (name === 'lasts') return when !== 'always' && (part.does as PowerAction[]).some(isChange);
  if (name === 'not') return part.kind !== 'revealed' || part.not === true;
  if (name === 'every') return ['heroes', 'monsters', 'everyone'].includes((part.whom as Part).kind);
  return name !== 'kind' && !(part.kind === 'spawn' && name === 'boss');
}

function Keys({ schema, ...part }: Bound<Part> & { schema: z.ZodObject }): ReactNode {
  const scope = useContext(ScopeContext);
  const bind = binder(part);
  return Object.entries<z.ZodType>(schema.shape)
    .filter(([name]) => isShown(part.value, name, scope))
    .map(([name, field]) => (
      <KeyField
        key={`${part.value.kind} ${name}`}
        part={part.value}
        name={name}
        schema={field}
        {...bind(name)}
      />
    ));
}

/** The form of a trigger's condition, action or target, drawn from its schema, so that a new kind needs none of its own. */
function PartForm({ role, kinds, ...part }: Bound<Part> & { role: Role; kinds: Kinds }): ReactNode {
  const { t, text } = useWords();
  const starters = useStarters(role, kinds);
  const { kind } = part.value;
  const schema = kinds.options.find((each) => kindOf(each) === kind);
  const options = starters.map(([value, starter]) => ({
    value,
    label: text(KIND_WORDS[role][value]?.name ?? { en: value }),
    disabled: !starter && value !== kind,
  }));
  return (
    <div className="trigger-part" data-part={role}>
      <Choice
        label={t(questWords[role])}
        options={options}
        value={kind}
        onChange={(picked) => part.onChange(starters.find(([each]) => each === picked)?.[1] ?? part.value)}
      />
      {schema && <Keys schema={schema} {...part} />}
    </div>
  );
}
