import type { ReactNode } from 'react';
import type { ButtonProps } from '../ui/Button.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { openFiles } from './opening.ts';

/** Takes any file, since its content says what it is. */
export function OpenFileButton(props: ButtonProps & { accept?: string }): ReactNode {
  return <FileButton icon="open-folder" {...props} onFile={(file) => openFiles([file])} />;
}
