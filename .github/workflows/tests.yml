name: Tests

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "43 5 * * 1" # a new Numba comes with no commit of ours
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: pip install -e ".[dev]"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xauth xvfb
          ruff check
          ruff format --check
          mypy
      - run: pytest
        env:
          # With CI set, a missing browser fails its tests. Only Linux has all three.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}

  # The compile layer uses private parts of Numba. This says whether its pin can be raised.
  newest-numba:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: pip install -e ".[test]"
      - run: pip install --upgrade numba
      - run: pytest tests/engine tests/proof tests/site
