name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      # The suites install Debian's packages. Ubuntu has Chromium only as a snap.
      image: node:20-bookworm
      # Tests kill process trees, and something must reap them.
      options: --init
    steps:
      - uses: actions/checkout@v4
        with:
          # A firmware test builds the sketch of an earlier release.
          fetch-depth: 0
      # The checkout belongs to another user than the container's, and the install test runs git in it.
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # For what Debian lacks: see scripts/needs.js.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
          generate-run-shell: false
      - run: .ci/run
