import { Fragment, type ReactNode } from 'react';
import { storyWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { KeyCap } from '../../ui/KeyCap.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { positioned } from '../../ui/positioned.ts';
import type { Story } from '../chronicle/lines.ts';
import { StoryPicture } from './StoryPicture.tsx';

/** All that there is to tell, on one page beside the board. */
export function StoryDialog({ stories, onClose }: { stories: readonly Story[]; onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const titles = stories.map(({ title }) => text(title));
  const goOn = (
    <Button data-dismiss data-autofocus onClick={onClose}>
      {t(storyWords.goOn)} <KeyCap chord="Enter" />
    </Button>
  );
  return (
    <Modal className="story" title={titles[0] ?? ''} actions={goOn} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long story is scrolled by keyboard */}
      <div className="story-pages scrolls" tabIndex={0}>
        {positioned(stories).map(([position, story]) => (
          <Fragment key={position}>
            {titles.indexOf(text(story.title)) === position && position > 0 && <h3>{titles[position]}</h3>}
            {story.picture && <StoryPicture id={story.picture} title={text(story.title)} />}
            <Paragraphs text={text(story.text)} />
          </Fragment>
        ))}
      </div>
    </Modal>
  );
}
