name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run check
      - name: Fetch Electron, so that the desktop suite cannot be passed over
        run: node -p 'require("electron")'

      - name: Test on Linux, as root for two screens and a disk to fill
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends \
            fonts-noto-core fonts-noto-cjk xserver-xorg-core xserver-xorg-video-dummy \
            x11-xserver-utils openbox xdotool liblo-tools pulseaudio pulseaudio-utils
          sudo git config --global --add safe.directory "$PWD"
          sudo env "PATH=$PATH" MAKE_HASTE_ALL_SUITES=1 MAKE_HASTE_GIT_INSTALL=1 \
            MAKE_HASTE_BROWSER="$(command -v google-chrome)" npm test -- --all --without platforms
          sudo chown -R "$USER" .
      - name: Test on macOS and Windows
        if: runner.os != 'Linux'
        run: npm test -- --all

      - name: Build the installers
        run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: make-haste-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.exe
            release/*.dmg
            release/*.AppImage
            release/*.deb
