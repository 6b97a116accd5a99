import { type ReactNode, useId } from 'react';
import { MAX_SEED } from '../../shared/dungeon/authoring/generator/options.ts';
import { useWords } from '../locales/language.tsx';
import { generateWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
import { NumberBox } from '../ui/NumberBox.tsx';
import { Segments } from '../ui/Segments.tsx';

const LEVELS = [1, 2, 3, 4, 5, 6];
/** Short enough to read out to a friend. */
const SEEDS_OFFERED = 100_000;

export const randomSeed = (): number => Math.floor(Math.random() * SEEDS_OFFERED);

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** 1 allows whole numbers only. */
  step?: number;
  onChange(value: number): void;
}

export function NumberField({ label, value, step = 1, ...rest }: NumberProps): ReactNode {
  const id = useId();
  return (
    <label className="library-field" htmlFor={id}>
      <small>{label}</small>
      <NumberBox id={id} value={Math.round(value * 100) / 100} step={step} isWhole={step === 1} {...rest} />
    </label>
  );
}

interface ChoiceProps {
  value: number;
  onChange(value: number): void;
}

export function SeedField({ value, onChange }: ChoiceProps): ReactNode {
  const { t } = useWords();
  return (
    <div className="library-fields">
      <NumberField label={t(words.seed)} value={value} min={0} max={MAX_SEED} onChange={onChange} />
      <Button data-repeats icon="rolling-dices" onClick={() => onChange(randomSeed())}>
        {t(words.another)}
      </Button>
    </div>
  );
}

export function LevelField({ value, onChange }: ChoiceProps): ReactNode {
  const { t } = useWords();
  return (
    <div className="library-field">
      <small>{t(words.level)}</small>
      <Segments label={t(words.level)} values={LEVELS} value={value} show={String} onChange={onChange} />
    </div>
  );
}
