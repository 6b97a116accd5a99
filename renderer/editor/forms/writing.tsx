import { createContext, type ReactNode, useContext } from 'react';
import { LANGUAGES, type Language } from '../../../shared/core/text.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Segments } from '../../ui/Segments.tsx';

/** The language in which the author's texts are being written, which need not be that of the app. */
export const WritingContext = createContext<Language>('en');

export const useWriting = (): Language => useContext(WritingContext);

export function WritingSwitch({ onChange }: { onChange(language: Language): void }): ReactNode {
  const { t } = useWords();
  return (
    <div className="row editor-writing" title={t(formWords.writingDetail)}>
      <small>{t(formWords.writing)}</small>
      <Segments
        label={t(formWords.writing)}
        values={LANGUAGES}
        value={useWriting()}
        show={(language) => language.toUpperCase()}
        onChange={onChange}
      />
    </div>
  );
}
