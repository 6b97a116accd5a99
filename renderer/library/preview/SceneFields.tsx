import type { ReactNode } from 'react';
import type { Preview } from '../../../shared/routes/library.ts';
import { useShell } from '../../app/shell.ts';
import { importWords as words } from '../../locales/import.ts';
import { useWords } from '../../locales/language.tsx';
import { positioned } from '../../ui/positioned.ts';
import { OpenFileButton } from '../OpenFileButton.tsx';
import { signal } from '../opening.ts';

/** For a file that may hold several maps, and whose pictures are other files. */
export function SceneFields({ preview: { scenes, picture } }: { preview: Preview }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  if (!scenes) return null;

  async function choose(index: number): Promise<void> {
    if (await ask('import.chooseScene', { index })) signal('mapOpened', null);
  }

  return (
    <>
      {scenes.names.length > 1 && (
        <label className="library-field">
          <small>{t(words.scene)}</small>
          <select value={scenes.index} onChange={({ target }) => choose(Number(target.value))}>
            {positioned(scenes.names).map(([index, name]) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <OpenFileButton data-choose-picture accept="image/png,image/jpeg,image/webp">
        {t(picture ? words.changePicture : words.choosePicture)}
      </OpenFileButton>
    </>
  );
}
