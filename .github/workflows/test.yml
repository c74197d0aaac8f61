name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    # PowerShell can swallow the -- that passes arguments on to an npm script.
    shell: bash

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        # Each image has Chrome. Ubuntu's and Windows's have PostgreSQL too.
        os: [ubuntu-24.04, macos-15, windows-2025]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - if: runner.os == 'macOS'
        run: brew install postgresql@18
      - run: npm run doctor
      - name: Every check
        if: runner.os == 'Linux'
        run: npm test
      # The conformance expectations and the client matrix are recorded on Linux, so they judge nothing here.
      - name: Static checks, unit tests, the launcher, and a site of each kind
        if: runner.os != 'Linux'
        run: npm test -- format lint types unit "e2e scripts" "e2e apps/newspaper" "e2e apps/shop"

  actionlint:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
