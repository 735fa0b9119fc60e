# A tag such as v0.1.0 builds, plays and packs the game for each system, into a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, executable: dist/imagination }
          - { os: windows-2022, executable: dist/imagination.exe }
          - { os: macos-15, executable: dist/imagination }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Compare the tag with the version
        if: github.ref_type == 'tag'
        run: |
          version=v$(python -c 'import game; print(game.__version__, end="")')
          if [[ $GITHUB_REF_NAME != "$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but game/__init__.py says $version."
            exit 1
          fi
      - name: Install micromamba, for a Python that needs only an old glibc
        if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install a virtual display
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y --no-install-recommends openbox xdotool xvfb
      - run: python run.py build
      - run: python run.py archive
      - run: python -m release.check ${{ matrix.executable }}
      - name: Play the app
        if: runner.os == 'macOS'
        env: { SDL_VIDEODRIVER: dummy, SDL_AUDIODRIVER: dummy }
        run: dist/Imagi-Nation.app/Contents/MacOS/Imagi-Nation demo imagi-nation
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.sha256
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" ./imagi-nation-*
          --draft --verify-tag --generate-notes --title "Imagi-Nation $GITHUB_REF_NAME"
