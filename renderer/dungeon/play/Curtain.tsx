import { type ReactNode, useState } from 'react';
import { curtainWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { waitWords } from '../../locales/table.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { positioned } from '../../ui/positioned.ts';
import { usePlay } from './play-context.ts';

const EYE = 'semi-closed-eye';

export function CurtainWarning(answers: { onConfirm(): void; onClose(): void }): ReactNode {
  const { t } = useWords();
  return (
    <Confirm
      className="curtain"
      icon="blindfold"
      title={t(curtainWords.title)}
      verb={t(curtainWords.confirm)}
      {...answers}
    >
      {t(curtainWords.text)}
    </Confirm>
  );
}

/** Secrets are not even asked of the host until the heroes have been warned. */
export function CurtainButton({ onSeat }: { onSeat(seat: string): void }): ReactNode {
  const { t } = useWords();
  const raised = usePlay().view.seat === 'overlord';
  const [warning, setWarning] = useState(false);
  return (
    <>
      <Button
        data-curtain
        icon={EYE}
        className="wordy"
        aria-pressed={raised}
        onClick={() => (raised ? onSeat('table') : setWarning(true))}
      >
        <span>{t(curtainWords.open)}</span>
      </Button>
      {warning && <CurtainWarning onConfirm={() => onSeat('overlord')} onClose={() => setWarning(false)} />}
    </>
  );
}

export function CurtainBanner({ escapes, onLower }: { escapes: boolean; onLower(): void }): ReactNode {
  const { t } = useWords();
  const { seesSecrets } = usePlay().view;
  return (
    <div className={seesSecrets ? 'banner banner-secret' : 'banner'} role="status">
      <Icon name={seesSecrets ? EYE : 'poker-hand'} />
      {t(seesSecrets ? curtainWords.banner : waitWords.handsShown)}
      <KeyedButton
        data-lower-curtain
        className="button-small"
        chord={escapes ? 'Escape' : undefined}
        onClick={onLower}
      >
        {t(seesSecrets ? curtainWords.close : waitWords.hideHands)}
      </KeyedButton>
    </div>
  );
}

export function Briefing(): ReactNode {
  const { t, text } = useWords();
  const { briefing } = usePlay().view;
  return (
    <section className="briefing" data-briefing>
      <h2 className="caption">{t(curtainWords.briefing)}</h2>
      <div className="scrolls">
        {briefing.length === 0 && <p className="muted">{t(curtainWords.noBriefing)}</p>}
        {positioned(briefing).map(([position, note]) => (
          <details key={position} open={position === 0}>
            <summary>{text(note.title)}</summary>
            <Paragraphs text={text(note.text)} />
          </details>
        ))}
      </div>
    </section>
  );
}
