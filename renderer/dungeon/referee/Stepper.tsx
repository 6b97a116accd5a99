import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { upTo } from '../../ui/positioned.ts';

interface Props {
  id: string;
  name: string;
  icon: string;
  value: number;
  /** The highest value in the list. The plus button may go past it, if the rules let it. */
  listed: number;
  step?: number;
  onChange(value: number): void;
}

/** Sets a number with nothing typed: a step at a time, or straight from a list. */
export function Stepper({ id, name, icon, value, listed, step = 1, onChange }: Props): ReactNode {
  const { t } = useWords();
  const values = upTo(Math.floor(listed / step) + 1).map((count) => count * step);
  const current = (
    <Button className="button-small stepper-value" aria-label={t(refereeWords.value, { name, value })}>
      {value}
    </Button>
  );
  return (
    <div className="stepper" data-stepper={id}>
      <Icon name={icon} />
      <span className="grow">{name}</span>
      <Button
        data-less
        data-repeats
        className="button-small"
        aria-label={t(refereeWords.less, { name })}
        disabled={value === 0}
        onClick={() => onChange(Math.max(0, value - step))}
      >
        −
      </Button>
      <Menu className="number-menu" trigger={current}>
        {values.map((each) => (
          <MenuItem key={each} data-value={each} onSelect={() => each !== value && onChange(each)}>
            {each}
          </MenuItem>
        ))}
      </Menu>
      <Button
        data-more
        data-repeats
        className="button-small"
        aria-label={t(refereeWords.more, { name })}
        onClick={() => onChange(value + step)}
      >
        +
      </Button>
    </div>
  );
}
