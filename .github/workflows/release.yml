# Builds and checks the bundle on each system. For a tag, the archives go into a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2022, wheels: x86_64-pc-windows-msvc }
          - { system: mac-apple, runner: macos-15, wheels: aarch64-apple-darwin, macos: "13.0" }
          - { system: mac-intel, runner: macos-15-intel, wheels: x86_64-apple-darwin, macos: "14.0" }
          - { system: linux, runner: ubuntu-22.04, wheels: x86_64-manylinux_2_28 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      ARCHIVE: fifteen-two-${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install the wheels that the oldest system can run
        env:
          WHEELS: ${{ matrix.wheels }}
          MACOSX_DEPLOYMENT_TARGET: ${{ matrix.macos }}
        run: |
          python -m pip install uv
          python -m uv pip install --system --python-platform "$WHEELS" --requirement pyproject.toml --extra bundle
      - run: python -m tools.bundle
      - run: python -m tools.bundle.check
      - name: Pack it, keeping links and permissions
        working-directory: dist
        run: |
          case "$RUNNER_OS" in
            Windows) 7z a "$ARCHIVE.zip" "Fifteen Two" ;;
            macOS) ditto -c -k --keepParent "Fifteen Two.app" "$ARCHIVE.zip" ;;
            Linux) tar -czf "$ARCHIVE.tar.gz" "Fifteen Two" ;;
          esac
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ env.ARCHIVE }}
          path: dist/${{ env.ARCHIVE }}.*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: archives
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
