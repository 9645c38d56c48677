name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm

      - name: Allow the user namespaces that the sandboxes of Chromium and of trials need
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - id: install
        run: npm ci

      # The publishers' files are not here, so the tests that read them skip.
      # On Linux it first installs what the machine lacks, such as bubblewrap, socat and pytest.
      - run: npm test

      - name: Package
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: npm run package
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
          CARRYOVER_MAINTAINER: ${{ vars.CARRYOVER_MAINTAINER || github.repository_owner }}
          CARRYOVER_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

      - uses: actions/upload-artifact@v7
        with:
          name: carryover-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.dmg
            release/*.exe
            release/*.AppImage
            release/*.deb

      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results
