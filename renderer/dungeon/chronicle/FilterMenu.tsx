import type { ReactNode } from 'react';
import { filterWords } from '../../locales/chronicle.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { usePlay } from '../play/play-context.ts';
import { type Filter, KINDS_SHOWN } from './filter.ts';

const ICONS = {
  all: 'open-book',
  fights: 'crossed-swords',
  exploring: 'compass',
  stories: 'scroll-unfurled',
};

export function FilterMenu({ filter, onPick }: { filter: Filter; onPick(filter: Filter): void }): ReactNode {
  const { t, text } = useWords();
  const { figures } = usePlay().view;
  const shown = typeof filter === 'string' ? t(filterWords[filter]) : text(filter);
  const trigger = (
    <Button
      className="button-small"
      tone={filter === 'all' ? 'quiet' : 'plain'}
      icon="funnel"
      aria-label={t(filterWords.label, { shown })}
      data-chronicle-filter
    >
      <span>{shown}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {KINDS_SHOWN.map((kind) => (
        <MenuItem key={kind} icon={ICONS[kind]} data-value={kind} onSelect={() => onPick(kind)}>
          {t(filterWords[kind])}
        </MenuItem>
      ))}
      <MenuSeparator />
      {figures
        .filter(({ side }) => side === 'heroes')
        .map(({ id, icon, name }) => (
          <MenuItem key={id} icon={icon} data-value={id} onSelect={() => onPick(name)}>
            {text(name)}
          </MenuItem>
        ))}
    </Menu>
  );
}
