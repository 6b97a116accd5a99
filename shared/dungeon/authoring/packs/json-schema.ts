import { editorSchema } from '../../../files/editor-schema.ts';
import { packFileSchema } from './schema.ts';

export const packJsonSchema = (): Record<string, unknown> => editorSchema('Oubliette pack', packFileSchema);
