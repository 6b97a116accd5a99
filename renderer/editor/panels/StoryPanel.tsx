import type { ReactNode } from 'react';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { mapWords, storyWords } from '../../locales/editor.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import { binder, SwitchField } from '../forms/fields.tsx';
import { LocalField, NumberField, OptionalNumber, OptionalText } from '../forms/typed-fields.tsx';
import { TitlePage } from './TitlePage.tsx';

export function StoryPanel(): ReactNode {
  const { t } = useWords();
  const { scenario, selection, commit } = useOpenDesk();
  const whole = { value: scenario, onChange: (next: Scenario) => commit({ scenario: next, selection }) };
  const bind = binder(whole);
  const [story, levels] = [binder(bind('story')), binder(bind('levels'))];
  return (
    <section className="form" data-form="story">
      <TitlePage {...whole} />
      <h2 className="caption">{t(storyWords.readOut)}</h2>
      <LocalField label={t(storyWords.intro)} lines={4} {...story('intro')} />
      <LocalField label={t(storyWords.victory)} lines={2} {...story('victory')} />
      <LocalField label={t(storyWords.defeat)} lines={2} {...story('defeat')} />
      <OptionalText label={t(mapWords.notes)} lines={3} {...bind('notes')} />
      <h2 className="caption">{t(storyWords.play)}</h2>
      <div className="form-columns">
        <NumberField label={t(storyWords.lowestLevel)} min={1} max={6} {...levels('min')} />
        <NumberField label={t(storyWords.highestLevel)} min={1} max={6} {...levels('max')} />
        <OptionalNumber label={t(storyWords.minutes)} min={1} {...bind('minutes')} />
      </div>
      <SwitchField label={t(storyWords.feats)} {...bind('feats')} />
    </section>
  );
}
