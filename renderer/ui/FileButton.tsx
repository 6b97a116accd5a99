import { type ReactNode, useRef } from 'react';
import { Button, type ButtonProps } from './Button.tsx';

interface Props extends ButtonProps {
  accept?: string;
  onFile(file: File): void;
}

/** A button that opens the file chooser. */
export function FileButton({ accept, onFile, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Lets the same file be chosen again once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
