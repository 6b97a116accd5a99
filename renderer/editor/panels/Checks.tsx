import type { ReactNode } from 'react';
import { textIn } from '../../../shared/core/text.ts';
import type { Finding } from '../../../shared/dungeon/authoring/editor/findings.ts';
import { workshopWords } from '../../locales/editor.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { positioned } from '../../ui/positioned.ts';
import { useOpenDesk } from '../desk.ts';
import { selectionName } from '../naming.ts';
import type { Findings } from '../useFindings.ts';

function Subject({ finding: { selection, path } }: { finding: Finding }): ReactNode {
  const words = useWords();
  const desk = useOpenDesk();
  const [list, index] = path;
  const objective = list === 'objectives' ? desk.scenario.objectives[Number(index)] : undefined;
  const name = [
    selection && selectionName(desk, selection, words),
    objective && words.text(objective.text),
    list === 'triggers' && `${words.t(questWords.trigger)} ${Number(index) + 1}`,
  ].find(Boolean);
  return name && <b>{name}. </b>;
}

/** What is wrong with the draft, each a click from its place. */
export function Checks({
  findings,
  onVisit,
}: {
  findings: Findings;
  onVisit(finding: Finding): void;
}): ReactNode {
  const { t, language } = useWords();
  return (
    <section
      className="editor-checks"
      data-checks
      data-current={findings.areCurrent}
      data-playable={!findings.hasErrors}
    >
      <h2 className="caption">{t(workshopWords.checks)}</h2>
      <ul className="scrolls" aria-live="polite">
        {!findings.hasErrors && (
          <li className="check-passed">
            <Icon name="check-mark" /> {t(workshopWords.playable)}
          </li>
        )}
        {positioned(findings.list).map(([position, finding]) => (
          <li key={position}>
            <button
              type="button"
              data-finding={finding.cause.code}
              data-severity={finding.severity}
              onClick={() => onVisit(finding)}
            >
              <Icon name={finding.severity === 'error' ? 'cancel' : 'hazard-sign'} />
              <span className="visually-hidden">{t(workshopWords[finding.severity])}</span>
              <span>
                <Subject finding={finding} />
                {textIn(finding.cause.text, language)}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
