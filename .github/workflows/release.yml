name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand builds and tests the installers, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - run: npm ci --ignore-scripts

      # An Electron that no package has installed needs user namespaces for its sandbox.
      - name: Give Electron a display and its sandbox
        run: |
          sudo apt-get update && sudo apt-get install -y xvfb
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Lint, types, unit tests and end-to-end tests
        run: npm test

      - name: The longer end-to-end tests
        run: npm run test:journeys

  installers:
    needs: tests
    strategy:
      fail-fast: false
      matrix:
        # Each builds for its own processor, as npm installs the native canvas for that one only.
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - run: npm ci --ignore-scripts

      - name: Install the tool that makes an rpm
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y rpm

      - name: Build the installers, on Electron's own download
        run: npm run package -- --installers
        env:
          OUBLIETTE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

      - name: Install the deb, with user namespaces restricted as on stock Ubuntu
        if: runner.os == 'Linux'
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=1
          sudo apt-get install -y ./release/*.deb xvfb
          echo OUBLIETTE_APP=/usr/bin/oubliette >> "$GITHUB_ENV"

      - name: Play, save, reopen and run the verbs
        run: npm run test:packaged

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.os }}
          if-no-files-found: error
          path: |
            release/*.deb
            release/*.rpm
            release/*.tar.gz
            release/*.exe
            release/*.dmg

  draft:
    if: github.event_name == 'push'
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: installers-*
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum oubliette-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes oubliette-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
