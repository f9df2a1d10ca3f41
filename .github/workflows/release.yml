name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  linux-and-web:
    runs-on: ubuntu-24.04
    container: debian:12 # The program then needs no newer glibc than this system's.
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2 # Set-up fetches GCC 16, CMake 4.4 and Node.js 26 with it.
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-web
          path: build/packages/mirrorball-*

  desktop:
    strategy:
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash -el {0} # A login shell, which has micromamba's CMake on its PATH.
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: --override-channels -c conda-forge cmake=4.4
          init-shell: bash
      - run: cmake -B build -DMIRRORBALL_TESTS=OFF
      - run: cmake --build build --config Release --parallel 4
      - run: cpack --config build/CPackConfig.cmake -C Release -B build/packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: build/packages/mirrorball-*

  publish:
    needs: [linux-and-web, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
