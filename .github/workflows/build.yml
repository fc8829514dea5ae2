name: Test and bundle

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
  build:
    name: ${{ matrix.job }} on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        job: [test, bundle]
        # A bundle may need a glibc as new as its builder has, so that system is pinned.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/**/constraints.txt

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo python3 packaging/system_packages.py

      - name: Test
        if: matrix.job == 'test'
        run: python packaging/dev.py test
      - name: Lint
        if: matrix.job == 'test' && runner.os == 'Linux'
        run: python packaging/dev.py lint

      - name: Build the bundle and try it
        if: matrix.job == 'bundle'
        run: python packaging/bundle.py
      - uses: actions/upload-artifact@v4
        if: matrix.job == 'bundle'
        with:
          name: Battledeck-${{ runner.os }}
          path: dist/Battledeck-*
          if-no-files-found: error
          compression-level: 0
