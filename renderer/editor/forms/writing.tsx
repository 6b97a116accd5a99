import { createContext, type ReactNode, useContext, useMemo, useState } from 'react';
import { LANGUAGES, type Language, type LocalText, languagesOf } from '../../../shared/core/text.ts';
import { formWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { worldLanguages } from './world-languages.ts';

/** The language in which the author's texts are being written, which need not be that of the app. */
export const WritingContext = createContext<Language>('en');

export const useWriting = (): Language => useContext(WritingContext);

/** The app's language, unless the draft's title is only in languages that the app does not speak. */
export function firstWriting(title: LocalText, language: Language): Language {
  const held = languagesOf(title);
  return held.some((each) => LANGUAGES.includes(each)) ? language : (held[0] ?? language);
}

interface Props {
  /** The draft's title, whose languages are offered beside the app's. */
  title: LocalText;
  onChange(language: Language): void;
}

export function WritingSwitch({ title, onChange }: Props): ReactNode {
  const { t, language: reading } = useWords();
  const writing = useWriting();
  const [added, setAdded] = useState<Language[]>([]);
  const offered = [...new Set([...LANGUAGES, ...languagesOf(title), ...added, writing])];
  const world = useMemo(() => worldLanguages(reading), [reading]);
  function add(language: Language): void {
    setAdded([...added, language]);
    onChange(language);
  }
  return (
    <div className="row editor-writing" title={t(formWords.writingDetail)}>
      <small>{t(formWords.writing)}</small>
      <Segments
        label={t(formWords.writing)}
        values={offered}
        value={writing}
        show={(language) => language.toUpperCase()}
        onChange={onChange}
      />
      <select
        aria-label={t(formWords.otherLanguage)}
        title={t(formWords.otherLanguage)}
        value=""
        onChange={(event) => add(event.target.value)}
      >
        <option value="" hidden>
          +
        </option>
        {world.map(({ tag, name }) => (
          <option key={tag} value={tag}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
