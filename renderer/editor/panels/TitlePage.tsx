import type { ReactNode } from 'react';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { storyWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { IconField, PictureField } from '../forms/art-fields.tsx';
import { type Bound, binder } from '../forms/fields.tsx';
import { LocalField, TextField } from '../forms/typed-fields.tsx';

type Titled = Pick<Scenario, 'title' | 'summary' | 'author' | 'licence' | 'version' | 'icon' | 'cover'>;

const LONGEST_VERSION = 32;

/** What a library shows of a scenario or a campaign. */
export function TitlePage<Work extends Titled>({ value, onChange }: Bound<Work>): ReactNode {
  const { t } = useWords();
  const bind = binder<Titled>({ value, onChange: onChange as Bound<Titled>['onChange'] });
  return (
    <>
      <LocalField label={t(storyWords.title)} {...bind('title')} />
      <LocalField label={t(storyWords.summary)} lines={2} {...bind('summary')} />
      <TextField label={t(storyWords.author)} {...bind('author')} />
      <div className="form-columns">
        <TextField label={t(storyWords.licence)} {...bind('licence')} />
        <TextField label={t(storyWords.version)} maxLength={LONGEST_VERSION} {...bind('version')} />
      </div>
      <div className="form-columns">
        <IconField {...bind('icon')} />
        <PictureField label={t(storyWords.cover)} {...bind('cover')} />
      </div>
    </>
  );
}
