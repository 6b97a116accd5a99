// The window's entry. It imports almost nothing, so that all the rest is loaded through the cache of compiled code.
import { enableCompileCache } from 'node:module';
import { join, resolve } from 'node:path';
import { app } from 'electron';
import { profileIn } from './options.ts';

const profile = profileIn(process.argv.slice(1));
if (profile) app.setPath('userData', resolve(profile));
// If the folder cannot be written, the code is compiled as usual.
enableCompileCache(join(app.getPath('userData'), 'Host Cache'));
await import('./start.ts');
