import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { load } from 'js-yaml';
import { inPackage, ROOT } from './paths.js';
import { isOnPath, outputOf, runStep, SetupError } from './processes.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

/** The same install scripts and AppArmor profile as electron-builder's own package has. */
function fromTemplate(name, { productName, linux }) {
  return read(inPackage('app-builder-lib', 'templates', 'linux', `${name}.tpl`))
    .replace(/\$\{executable\}/g, linux.executableName)
    .replace(/\$\{sanitizedProductName\}/g, productName);
}

function controlFile({ linux, deb }, { name, version, description }, architecture, kilobytes) {
  return `Package: ${name}
Version: ${version}
Architecture: ${architecture}
Maintainer: ${linux.maintainer}
Installed-Size: ${kilobytes}
Depends: ${deb.depends.join(', ')}
Section: games
Priority: optional
Description: ${linux.synopsis}
 ${description}
`;
}

function desktopEntry({ productName, linux, fileAssociations }) {
  const entry = {
    Name: productName,
    Comment: linux.synopsis,
    ...linux.desktop.entry,
    Type: 'Application',
    Exec: `/opt/${productName}/${linux.executableName} %F`,
    Icon: linux.executableName,
    StartupWMClass: linux.executableName,
    Categories: `${linux.category};`,
    MimeType: fileAssociations.map(({ mimeType }) => `${mimeType};`).join(''),
  };
  const lines = Object.entries(entry).map(([key, value]) => `${key}=${value}\n`);
  return `[Desktop Entry]\n${lines.join('')}`;
}

function mimeTypes({ fileAssociations }) {
  const types = fileAssociations.map(
    ({ mimeType, description, ext }) =>
      `  <mime-type type="${mimeType}"><comment>${description}</comment><glob pattern="*.${ext}"/></mime-type>\n`,
  );
  const namespace = 'http://www.freedesktop.org/standards/shared-mime-info';
  return `<?xml version="1.0" encoding="utf-8"?>\n<mime-info xmlns="${namespace}">\n${types.join('')}</mime-info>\n`;
}

/** Packs the app's folder as a .deb with Debian's own tool, where electron-builder would download one. Gives its path. */
export function buildDeb(appFolder) {
  if (!isOnPath('dpkg-deb')) throw new SetupError('A .deb needs dpkg-deb, from the package dpkg.');
  const config = load(read(ROOT, 'electron-builder.yml'));
  const manifest = JSON.parse(read(ROOT, 'package.json'));
  const { executableName } = config.linux;
  const tree = mkdtempSync(join(tmpdir(), 'oubliette-deb-'));
  function put(path, content, mode = 0o644) {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    writeFileSync(join(tree, path), content, { mode });
  }

  try {
    chmodSync(tree, 0o755);
    const installed = join('opt', config.productName);
    cpSync(appFolder, join(tree, installed), { recursive: true, verbatimSymlinks: true });
    put(join(installed, 'resources', 'apparmor-profile'), fromTemplate('apparmor-profile', config));
    put(`usr/share/applications/${manifest.desktopName}`, desktopEntry(config));
    put(`usr/share/mime/packages/${executableName}.xml`, mimeTypes(config));
    put(`usr/share/doc/${manifest.name}/copyright`, read(ROOT, 'LICENSE'));
    for (const file of readdirSync(join(ROOT, config.linux.icon))) {
      const path = `usr/share/icons/hicolor/${file.replace('.png', '')}/apps/${executableName}.png`;
      put(path, readFileSync(join(ROOT, config.linux.icon, file)));
    }

    const architecture = outputOf('dpkg', ['--print-architecture']).trim();
    const kilobytes = Number.parseInt(outputOf('du', ['-sk', tree]), 10);
    put('DEBIAN/control', controlFile(config, manifest, architecture, kilobytes));
    put('DEBIAN/postinst', fromTemplate('after-install', config), 0o755);
    put('DEBIAN/postrm', fromTemplate('after-remove', config), 0o755);
    const deb = join(dirname(appFolder), `${manifest.name}-${manifest.version}-linux-${architecture}.deb`);
    runStep('dpkg-deb', ['--root-owner-group', '-Zzstd', '--build', tree, deb]);
    return deb;
  } finally {
    rmSync(tree, { recursive: true, force: true });
  }
}
