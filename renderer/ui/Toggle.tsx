import { Switch } from 'radix-ui';
import { type ReactNode, useId } from 'react';

interface Props {
  label: string;
  detail?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, detail, checked, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="toggle">
      <label htmlFor={id}>
        {label}
        {detail && <small>{detail}</small>}
      </label>
      <Switch.Root id={id} className="switch" checked={checked} onCheckedChange={onChange}>
        <Switch.Thumb className="switch-thumb" />
      </Switch.Root>
    </div>
  );
}
