import type { ComponentProps, ReactNode } from 'react';
import type { Clash, WorkCard } from '../../shared/routes/library.ts';
import { useShell } from '../app/shell.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { libraryWords, inboxWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { ProblemList } from '../ui/ProblemList.tsx';
import { positioned } from '../ui/positioned.ts';
import { Cover, Description } from './Cover.tsx';
import { play } from './play.ts';

export type Problems = ComponentProps<typeof ProblemList>['problems'];

interface ReportProps {
  name: string;
  problems: Problems;
  onClose(): void;
}

export function RefusedDialog({ name, problems, onClose }: ReportProps): ReactNode {
  const { t } = useWords();
  return (
    <Modal className="problems library-dialog" icon="hazard-sign" title={t(words.refused)} onClose={onClose}>
      <p>{t(words.refusedText, { name })}</p>
      <ProblemList problems={problems} />
    </Modal>
  );
}

export function PackDialog({ name, problems, onClose }: ReportProps): ReactNode {
  const { t } = useWords();
  return (
    <Modal className="library-dialog" icon="check-mark" title={t(words.packAdded)} onClose={onClose}>
      <p>{t(words.packAddedText, { name })}</p>
      {problems.length > 0 && <ProblemList problems={problems} />}
    </Modal>
  );
}

/** Warnings name rooms and secrets, so they are folded away from those who mean to play. */
export function AuthorsWarnings({ problems }: { problems: Problems }): ReactNode {
  const { t } = useWords();
  if (problems.length === 0) return null;
  return (
    <details className="authors-warnings">
      <summary>{t(words.warnings, { count: problems.length })}</summary>
      <ProblemList problems={problems} />
    </details>
  );
}

interface InstalledProps extends Omit<ReportProps, 'name'> {
  outcome: 'installed' | 'held';
  card: WorkCard;
}

export function InstalledDialog({ outcome, card, problems, onClose }: InstalledProps): ReactNode {
  const { t } = useWords();
  const shell = useShell();
  function playIt(): void {
    onClose();
    play(shell, card);
  }
  const actions = (
    <>
      <Button data-decline onClick={onClose}>
        {t(appWords.close)}
      </Button>
      <Button data-confirm data-autofocus tone="primary" icon="sword-brandish" onClick={playIt}>
        {t(libraryWords.play)}
      </Button>
    </>
  );
  return (
    <Modal
      className="library-dialog installed"
      icon="bookshelf"
      title={t(words[outcome])}
      actions={actions}
      onClose={onClose}
    >
      <div className="installed-work">
        <Cover card={card} />
        <Description card={card} />
      </div>
      <AuthorsWarnings problems={problems} />
    </Modal>
  );
}

interface ClashProps {
  clashes: Clash[];
  canKeepBoth: boolean;
  onConfirm(keepBoth: boolean): void;
  onClose(): void;
}

export function ClashDialog({ clashes, canKeepBoth, onConfirm, onClose }: ClashProps): ReactNode {
  const { t } = useWords();
  const age = clashes[0]?.age ?? 'same';
  const actions = (
    <>
      <Button data-decline data-autofocus onClick={onClose}>
        {t(words.keepMine)}
      </Button>
      {canKeepBoth && <Button onClick={() => onConfirm(true)}>{t(words.keepBoth)}</Button>}
      <Button data-confirm tone={age === 'newer' ? 'primary' : 'danger'} onClick={() => onConfirm(false)}>
        {t(words.replace, { age })}
      </Button>
    </>
  );
  return (
    <Modal
      className="library-dialog"
      icon="upgrade"
      title={t(words.clash, { age })}
      actions={actions}
      onClose={onClose}
    >
      {positioned(clashes).map(([position, clash]) => (
        <p key={position}>{t(words.clashText, clash)}</p>
      ))}
      <p className="muted">{t(words.gamesKeepTheirs)}</p>
    </Modal>
  );
}
