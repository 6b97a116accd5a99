appId: app.oubliette.tabletop
productName: Oubliette
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
publish: null

extraMetadata:
  main: dist/launch/index.js
files:
  - dist/{cli,launch,main,preload,renderer}/**
  - LICENSE
  # The README credits the icons and fonts.
  - README.md
  - "!**/*.map"
  - "!node_modules/better-sqlite3/{deps,src}"
  - "!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)"
  - "!node_modules/node-addon-api"
  - "!node_modules/pdfkit/js/pdfkit.{browser.mjs,standalone.js}"
asar: true
asarUnpack:
  - "**/*.node"
  # Skia reads this from beside its own binary on Windows.
  - node_modules/@napi-rs/*/icudtl.dat
# Both native libraries ship N-API binaries, which suit any Electron.
npmRebuild: false
electronLanguages: [en, en-US, en-GB, fr]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # The app keeps no cookie, and encrypting them would ask players for their keychain.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: oubliette
    name: Oubliette bundle
    description: Oubliette scenario or campaign
    mimeType: application/x-oubliette
    role: Viewer

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, fr_FR]
  deleteAppDataOnUninstall: false

mac:
  target: dmg
  category: public.app-category.board-games

linux:
  # No AppImage: it cannot install what Ubuntu 24.04 asks for, and would start with the sandbox off.
  target: [deb, rpm, tar.gz]
  executableName: oubliette
  icon: build/icons
  category: Game;BoardGame
  maintainer: Oubliette contributors
  synopsis: A tabletop that knows the rules of La Grosse variante
  syncDesktopName: true
  desktop:
    entry:
      Comment[fr]: Une table de jeu qui connaît les règles de La Grosse variante
# Ubuntu 24.04 gives user namespaces, which Chromium's sandbox needs, only to programs with an AppArmor
# profile. The install script that electron-builder puts in a deb loads one, so `afterInstall` stays unset.
deb:
  # The usual list, with the two libraries that it lacks: ALSA and GBM.
  depends:
    - libasound2t64 | libasound2
    - libatspi2.0-0
    - libgbm1
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libsecret-1-0
    - libuuid1
    - libxss1
    - libxtst6
    - xdg-utils
