name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2 # Set-up fetches GCC 16, CMake 4.4 and Node.js 26 with it.
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/mirrorball
          key: results-${{ github.sha }}
          restore-keys: results-
      - run: scripts/test

  # These runners have no GL 3.3, so they run the tests that need none.
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash -el {0} # A login shell, which has micromamba's CMake on its PATH.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: --override-channels -c conda-forge cmake=4.4
          init-shell: bash
      - run: cmake -B build
      - run: cmake --build build --config Release --parallel 4 --target mirrorball unit_tests
      - run: ctest --test-dir build -C Release -R unit --output-on-failure
      - run: cmake --install build --config Release --prefix installed
      - run: installed/bin/mirrorball --help
