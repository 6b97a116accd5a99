import { memo, type ReactNode, useState } from 'react';
import { blowWords } from '../../locales/chronicle.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { type Entry, resultOf } from './blows.ts';

interface Props {
  blow: Entry;
  /** Its wounds may be still to come. */
  isUnderWay: boolean;
}

function Summary({ blow, isUnderWay }: Props): ReactNode {
  const { t, text } = useWords();
  const { isMiss, wounds, slain, fallen, feats } = resultOf(blow);
  const { key, params } = blow.message;
  const many = String(key === 'log.attacksArea');
  const parts = [
    isMiss ? t(blowWords.miss) : t(blowWords.wounds, { wounds }),
    ...(slain > 0 ? [t(blowWords.slain, { many, count: slain })] : []),
    ...(fallen > 0 ? [t(blowWords.fallen, { many, count: fallen })] : []),
  ];
  const cards = feats.map((name) => ` (${text(name)})`);
  const isKnown = !isUnderWay || isMiss || wounds > 0;
  return (
    <>
      <Said message={{ key: many === 'true' ? 'blow.area' : 'blow.single', params: params ?? {} }} />
      {isKnown
        ? t(blowWords.result, { result: parts.join(', ') + cards.join('') })
        : cards.join('') + t(blowWords.underWay)}
    </>
  );
}

const lastOf = ({ sums }: Entry): unknown => sums?.at(-1)?.message;

/** Entries are made afresh at each step, from messages that stay the same. */
const isUnchanged = (one: Props, other: Props): boolean =>
  one.blow.message === other.blow.message &&
  lastOf(one.blow) === lastOf(other.blow) &&
  one.isUnderWay === other.isUnderWay;

/** An attack in one line, which opens to its sums. */
export const BlowLine = memo(function BlowLine(props: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { message, sums = [] } = props.blow;
  return (
    <li data-line="blow" data-key={message.key}>
      <button type="button" className="blow" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Summary {...props} />
      </button>
      {isOpen && (
        <ol className="sums">
          {sums.map((line) => (
            <li key={line.id} data-key={line.message.key}>
              <Said message={line.message} />
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}, isUnchanged);
