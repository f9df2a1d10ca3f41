name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  linux-and-web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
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
    steps:
      - uses: actions/checkout@v4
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
