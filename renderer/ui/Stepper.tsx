import type { ReactNode } from 'react';
import { useWords } from '../locales/language.tsx';
import { refereeWords } from '../locales/referee.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { Menu, MenuItem } from './Menu.tsx';
import { upTo } from './positioned.ts';

interface Props {
  id: string;
  name: string;
  icon: string;
  value: number;
  /** The highest value in the list. The plus button may go past it, if the rules let it. */
  listed: number;
  step?: number;
  /** The bounds of the buttons, where the rules set any. */
  least?: number;
  most?: number;
  onChange(value: number): void;
}

/** Sets a number with nothing typed: a step at a time, or straight from a list. */
export function Stepper(props: Props): ReactNode {
  const { id, name, icon, value, listed, step = 1, least = 0, most = Infinity, onChange } = props;
  const { t } = useWords();
  const values = upTo(Math.floor(listed / step) + 1)
    .map((count) => count * step)
    .filter((each) => each >= least);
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
        disabled={value <= least}
        onClick={() => onChange(Math.max(least, value - step))}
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
        disabled={value >= most}
        onClick={() => onChange(value + step)}
      >
        +
      </Button>
    </div>
  );
}
