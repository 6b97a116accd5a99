import type { ReactNode } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import { useWords } from '../../locales/language.tsx';
import { sheetFormWords as words } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { positioned } from '../../ui/positioned.ts';

interface Props {
  titles: LocalText[];
  /** Counted from 0. */
  chapter: number;
  onChange(chapter: number): void;
}

/** The chapter at which a new campaign starts. */
export function ChapterMenu({ titles, chapter, onChange }: Props): ReactNode {
  const { t } = useWords();
  if (titles.length < 2) return null;
  const trigger = (
    <Button data-first-chapter icon="bookmarklet">
      {t(words.startAt, { chapter: chapter + 1 })}
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {positioned(titles).map(([each, title]) => (
        <MenuItem key={each} data-chapter={each + 1} onSelect={() => onChange(each)}>
          {t(words.chapter, { chapter: each + 1, title })}
        </MenuItem>
      ))}
    </Menu>
  );
}
