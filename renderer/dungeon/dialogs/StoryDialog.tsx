import type { ReactNode } from 'react';
import { storyWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { KeyCap } from '../../ui/KeyCap.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import type { Story } from '../chronicle/lines.ts';

export function StoryDialog({ story, onClose }: { story: Story; onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const goOn = (
    <Button data-dismiss data-autofocus onClick={onClose}>
      {t(storyWords.goOn)} <KeyCap chord="Enter" />
    </Button>
  );
  return (
    <Modal className="story" title={text(story.title)} actions={goOn} onClose={onClose}>
      <Paragraphs text={text(story.text)} />
    </Modal>
  );
}
