import { Fragment, type ReactNode } from 'react';
import { type Options, optionsSchema } from '../../../shared/dungeon/model/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { optionGroupWords, optionWords } from '../../locales/setup.ts';
import { Toggle } from '../../ui/Toggle.tsx';

const GROUPS = ['table', 'variant', 'rulings'] as const;

const GROUP_OF: Record<keyof Options, (typeof GROUPS)[number]> = {
  physicalDice: 'table',
  secretFeats: 'table',
  askShields: 'table',
  fewerQuestions: 'table',
  boxTreasures: 'table',
  easySteps: 'variant',
  solidFriends: 'variant',
  engagement: 'variant',
  figuresBlockExploring: 'rulings',
  guardFatigue: 'rulings',
  countRoundWalls: 'rulings',
  fallenGiveThreat: 'rulings',
};

interface Props {
  options: Options;
  onChange(options: Options): void;
}

export function OptionsForm({ options, onChange }: Props): ReactNode {
  const { t } = useWords();
  const names = optionsSchema.keyof().options;
  return GROUPS.map((group) => (
    <Fragment key={group}>
      <h3 className="caption">{t(optionGroupWords[group])}</h3>
      {names
        .filter((name) => GROUP_OF[name] === group)
        .map((name) => (
          <div key={name} data-option={name}>
            <Toggle
              label={t(optionWords[name].label)}
              detail={t(optionWords[name].detail)}
              checked={options[name] ?? false}
              onChange={(checked) => onChange({ ...options, [name]: checked })}
            />
          </div>
        ))}
    </Fragment>
  ));
}
