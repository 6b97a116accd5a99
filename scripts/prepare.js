// npm runs this before it packs the project or installs it from git.
import { buildShipped } from './lib/bundles.js';
import { ensureDependencies } from './lib/dependencies.js';
import { runScript, SetupError } from './lib/processes.js';

/** Asked for a global install from git, npm links the command to its temporary clone, then deletes the clone. */
function wouldLinkToClone() {
  const { _PACOTE_NO_PREPARE_: gitUrl, npm_config_global, npm_config_install_links } = process.env;
  return Boolean(gitUrl) && npm_config_global === 'true' && npm_config_install_links !== 'true';
}

await runScript(() => {
  if (wouldLinkToClone()) {
    throw new SetupError('To install Oubliette globally from git, add --install-links to the npm command.');
  }
  ensureDependencies();
  return buildShipped();
});
