name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # Debian 12, since Ubuntu's chromium is a stub for a snap and it has no firefox-esr.
      image: python:3.11-bookworm
      # Without an init, ended processes linger as zombies. Browsers need more than Docker's 64 MB of shared memory.
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Own the checkout, or git refuses to read it
        run: chown -R root:root . "$HOME"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
