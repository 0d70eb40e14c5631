name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  QT_VERSION: 6.8.3
  IS_RELEASE: ${{ startsWith(github.ref, 'refs/tags/') }}

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - if: env.IS_RELEASE == 'true'
        run: ./run package
      - if: env.IS_RELEASE == 'true'
        uses: actions/upload-artifact@v4
        with: { name: package-debian, path: build/*.deb }

  # Boost's headers and the fonts are the same on every system, so the others take Ubuntu's.
  parts:
    runs-on: ubuntu-24.04
    steps:
      - run: |
          sudo apt-get update
          sudo apt-get install -y libboost-dev fonts-inter fonts-dejavu-core fonts-dejavu-mono
          tar -czhf parts.tar.gz -C /usr include/boost share/fonts/opentype/inter share/fonts/truetype/dejavu
      - uses: actions/upload-artifact@v4
        with: { name: parts, path: parts.tar.gz, retention-days: 1 }

  desktop:
    needs: parts
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, runner: windows-2022, kit: win64_mingw, tools: tools_mingw1310, flags: -DCMAKE_CXX_COMPILER=g++ }
          - { name: macos, runner: macos-15, kit: clang_64, tools: "", flags: -DSEARCHLAB_BUNDLE=ON }
    runs-on: ${{ matrix.runner }}
    defaults:
      run: { shell: bash }
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: parts, path: build/parts }
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          arch: ${{ matrix.kit }}
          tools: ${{ matrix.tools }}
          modules: qtcharts
      - if: matrix.name == 'windows'
        run: |
          echo "$IQTA_TOOLS/mingw1310_64/bin" >>"$GITHUB_PATH"
          choco install --no-progress nsis
      - run: |
          cmake -E chdir build/parts cmake -E tar xf parts.tar.gz
          cmake -S . -B build -G Ninja ${{ matrix.flags }} \
              -DSEARCHLAB_BOOST_HEADERS="$PWD/build/parts/include" -DSEARCHLAB_FONTS="$PWD/build/parts/share/fonts"
          cmake --build build
          ctest --test-dir build --parallel 3 --output-on-failure
      - if: env.IS_RELEASE == 'true'
        run: cpack
        working-directory: build
      - if: env.IS_RELEASE == 'true'
        uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.name }}
          path: build/searchlab-*-${{ matrix.name }}.*

  site:
    if: startsWith(github.ref, 'refs/tags/')
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mymindstorm/setup-emsdk@v14
        with: { version: 3.1.56 }
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          host: all_os
          target: wasm
          arch: wasm_multithread
          modules: qtcharts
          extra: --autodesktop
      - run: QT_HOST_PATH="$QT_ROOT_DIR/../gcc_64" ./run site "$QT_ROOT_DIR"
      - run: cd build/web && zip -r "searchlab-$GITHUB_REF_NAME-site.zip" site
      - uses: actions/upload-artifact@v4
        with: { name: package-site, path: build/web/searchlab-*-site.zip }

  release:
    needs: [linux, desktop, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: package-*, merge-multiple: true, path: packages }
      - run: gh release create "$GITHUB_REF_NAME" packages/* --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
