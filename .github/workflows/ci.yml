# NOT YET RUN: this workflow has never run on GitHub. The README says what has run on each system.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUST_VERSION: "1.95"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile default && rustup default "$RUST_VERSION"
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  debian-package:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: sudo apt-get install -y "$(FLOWVANE_YES=1 scripts/build-deb)"
      - run: flowvane bench --size 640x480

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: macos-latest, install: brew install ffmpeg }
          - { os: windows-latest, install: choco install --yes ffmpeg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal && rustup default "$RUST_VERSION"
      - run: ${{ matrix.install }}
      # With unoptimised dependencies, nokhwa's DLL has more symbols than Windows allows.
      - run: cargo test --locked --release
