import type { ReactNode } from 'react';
import type { ReplyOf } from '../../../shared/protocol.ts';
import type { Affected, OnClash } from '../../../shared/routes/archive.ts';
import { appWords } from '../../locales/app.ts';
import { archiveWords } from '../../locales/campaign.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Guarded } from '../Guarded.tsx';

function Comparison({ affected }: { affected: readonly Affected[] }): ReactNode {
  const { t, text } = useWords();
  return (
    <table className="comparison">
      <thead>
        <tr>
          <td />
          <th scope="col">{t(archiveWords.here)}</th>
          <th scope="col">{t(archiveWords.inFile)}</th>
          <th scope="col">{t(archiveWords.newerSide)}</th>
        </tr>
      </thead>
      <tbody>
        {affected.map(({ id, kind, name, here, file, newer, parties }) => (
          <tr key={id} data-affected={kind} data-newer={newer}>
            <th scope="row">
              {text(name)}
              {parties.length > 0 && (
                <small>{t(archiveWords.alsoIn, { titles: parties.map(text).join(', ') })}</small>
              )}
            </th>
            <td>
              <Said message={here} />
            </td>
            <td>
              <Said message={file} />
            </td>
            <td>{t(archiveWords.newer, { newer })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface Props {
  clash: Extract<ReplyOf<'archive.import'>, { outcome: 'clash' }>;
  onChoose(choice: OnClash): void;
  onClose(): void;
}

/** Says what a file would change here and which side is newer. The choice that loses nothing comes first. */
export function ClashDialog({ clash, onChoose, onClose }: Props): ReactNode {
  const { t, text } = useWords();
  const { kind, title, cannotReplace, affected, caveat } = clash;
  const losers = affected.filter(({ newer }) => newer === 'here' || newer === 'both');
  const isWhole = kind !== 'campaign' || affected.some((each) => each.kind === 'campaign');
  const bringsNews = !isWhole || affected.some(({ newer }) => newer === 'file');
  const offersNewer = bringsNews && cannotReplace === null;
  const note = cannotReplace ?? caveat;
  const actions = (
    <>
      <Button data-autofocus={!offersNewer || undefined} onClick={onClose}>
        {t(appWords.cancel)}
      </Button>
      {(losers.length > 0 || !offersNewer) && (
        <Guarded data-replace tone="danger" refusal={cannotReplace} onClick={() => onChoose('replace')}>
          {t(archiveWords.replace)}
        </Guarded>
      )}
      <Button data-copy onClick={() => onChoose('copy')}>
        {t(archiveWords.copy)}
      </Button>
      {offersNewer && (
        <Button data-keep-newer data-autofocus tone="primary" onClick={() => onChoose('newer')}>
          {t(archiveWords.keepNewer)}
        </Button>
      )}
    </>
  );
  return (
    <Modal
      title={t(isWhole ? archiveWords.clashTitle : archiveWords.partlyHere, { kind })}
      icon="open-folder"
      className="clash"
      actions={actions}
      onClose={onClose}
    >
      <p>{t(bringsNews ? archiveWords.clashText : archiveWords.nothingNewer, { title })}</p>
      {affected.length > 0 && <Comparison affected={affected} />}
      {losers.length > 0 && !cannotReplace && (
        <p className="warning" data-rolled-back>
          {t(archiveWords.rollsBack, { names: losers.map(({ name }) => text(name)).join(', ') })}
        </p>
      )}
      {note && (
        <p className="muted">
          <Said message={note} />
        </p>
      )}
    </Modal>
  );
}
