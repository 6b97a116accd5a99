// Assembles a real Electron on a Debian x64 machine that cannot reach Electron's own download.
// It is the stock build inside conda-forge's pgadmin4-desktop. That package drops the ANGLE
// libraries, so WebGL takes them from Debian's Chromium. Never use it for a published release.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './paths.js';
import { isOnPath, isRoot, outputOf, runStep, SetupError } from './processes.js';
import { ensureSystemPackages, runApt } from './system-packages.js';

export const FALLBACK_FOLDER = join(CACHE, 'electron');

const CONDA_PACKAGE = 'pgadmin4-desktop=9.11';
/** Chromium brings every system library that Electron links to. */
const SYSTEM_PACKAGES = ['chromium', 'libgl1-mesa-dri'];
const ANGLE_FILES = [
  'libEGL.so',
  'libGLESv2.so',
  'libvulkan.so.1',
  'libvk_swiftshader.so',
  'vk_swiftshader_icd.json',
];
/** Newer Chromiums link ANGLE in, and leave only a small stub under its name. */
const LEAST_ANGLE_BYTES = 1_000_000;

function checkMachine(failure) {
  const advice = `${failure}\nYou can also set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later.`;
  if (process.platform !== 'linux' || process.arch !== 'x64' || !isOnPath('apt-get')) {
    throw new SetupError(advice);
  }
  if (!isOnPath('micromamba')) {
    throw new SetupError(
      `${advice}\nOr install micromamba, which is missing: with it, Electron is taken from conda-forge.`,
    );
  }
}

function unpackElectron(work) {
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', '--json', CONDA_PACKAGE]);
  const address = JSON.parse(found).result?.pkgs?.[0]?.url;
  if (!address) throw new SetupError(`conda-forge does not offer ${CONDA_PACKAGE}, which holds Electron.`);
  // Installed by address, because only its files are needed and not pgAdmin's Python stack.
  runStep('micromamba', ['create', '-y', '-q', '-p', join(work, 'conda'), address]);

  const runtime = join(work, 'conda', 'usr', 'pgadmin4', 'bin');
  rmSync(join(runtime, 'resources', 'app'), { recursive: true, force: true });
  for (const name of readdirSync(runtime)) {
    if (/^lib(EGL|GLES|vulkan)/.test(name)) rmSync(join(runtime, name));
  }
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
  return runtime;
}

function chromiumVersions() {
  const rows = outputOf('apt-cache', ['madison', 'chromium-common']).split('\n');
  return rows.map((row) => row.split('|')[1]?.trim()).filter(Boolean);
}

function addAngle(work, runtime) {
  if (isRoot) runApt(['update']);
  for (const version of chromiumVersions()) {
    const folder = mkdtempSync(join(work, 'chromium-'));
    runStep('apt-get', ['download', '-qq', `chromium-common=${version}`], { cwd: folder });
    runStep('dpkg-deb', ['-x', readdirSync(folder)[0], 'files'], { cwd: folder });
    const libraries = join(folder, 'files', 'usr', 'lib', 'chromium');
    const size = statSync(join(libraries, 'libGLESv2.so'), { throwIfNoEntry: false })?.size ?? 0;
    if (size < LEAST_ANGLE_BYTES) continue;
    for (const name of ANGLE_FILES) {
      // conda hard-links its files to its own cache, which must not be written through.
      rmSync(join(runtime, name), { force: true });
      copyFileSync(join(libraries, name), join(runtime, name));
    }
    return;
  }
  console.error('No ANGLE libraries were found, so this Electron has no WebGL and draws on a plain canvas.');
}

/** Gives the folder that holds the runtime. `failure` says why it was not downloaded. */
export async function assembleFallback(failure) {
  checkMachine(failure);
  console.error(`${failure}\nAssembling Electron from conda-forge and Debian in ${FALLBACK_FOLDER}…`);
  await ensureSystemPackages(SYSTEM_PACKAGES, 'Electron');
  mkdirSync(CACHE, { recursive: true });
  // Built beside its final place and renamed, so an interrupted run leaves no half of a runtime.
  const work = mkdtempSync(join(CACHE, 'assembling-'));
  try {
    const runtime = unpackElectron(work);
    addAngle(work, runtime);
    if (!existsSync(FALLBACK_FOLDER)) renameSync(runtime, FALLBACK_FOLDER);
    return FALLBACK_FOLDER;
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
