import type { ReactNode } from 'react';
import type { LocalText } from '../../shared/core/text.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from './Button.tsx';
import { Menu, MenuItem } from './Menu.tsx';

export interface Entry {
  id: string;
  name: LocalText;
  icon: string;
}

interface Props {
  id: string;
  label: string;
  icon?: string;
  entries: readonly Entry[];
  onChoose(entry: Entry): void;
}

export function CatalogueMenu({ id, label, icon, entries, onChoose }: Props): ReactNode {
  const { text } = useWords();
  const trigger = (
    <Button className="button-small" icon={icon} data-tool={id} disabled={entries.length === 0}>
      {label}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {entries.map((entry) => (
        <MenuItem key={entry.id} icon={entry.icon} data-entry={entry.id} onSelect={() => onChoose(entry)}>
          {text(entry.name)}
        </MenuItem>
      ))}
    </Menu>
  );
}
