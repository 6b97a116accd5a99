import { type ReactNode, useState } from 'react';
import { MAX_SEED } from '../../shared/generator/options.ts';
import { useWords } from '../locales/language.tsx';
import { generateWords as words } from '../locales/library.ts';
import { Button } from '../ui/Button.tsx';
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

/** Passes on only what is in range, and shows the value in force again once it is left. */
export function NumberField({ label, value, min, max, step = 1, onChange }: NumberProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className="library-field">
      <small>{label}</small>
      <input
        type="number"
        value={typed ?? Math.round(value * 100) / 100}
        min={min}
        max={max}
        step={step}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.value !== '' && target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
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
      <Button icon="rolling-dices" onClick={() => onChange(randomSeed())}>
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
