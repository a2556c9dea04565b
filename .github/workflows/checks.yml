# Runs the project's checks on every change. See docs/contributing.md.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # The Flatpak's tests start sandboxes of their own.
      options: --privileged --init
    timeout-minutes: 90
    steps:
      - name: Install what the checkout needs
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Run the checks
        run: |
          # The workspace belongs to the runner's user, who is not the container's.
          git config --global --add safe.directory "$PWD"
          .ci/run
