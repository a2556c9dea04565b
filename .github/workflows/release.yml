# Makes a draft release from a tag such as v1.0.0. See docs/packages.md.
name: Release

on:
  push:
    tags: ['v*']

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  archive:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - name: Install what the checkout and the version check need
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates dpkg-dev git
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names the version
        run: |
          debian/rules check-version
          version=$(dpkg-parsechangelog --show-field Version)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but the version is $version." >&2
            exit 1
          fi
      - name: Make the archive, and play from it and from a clone
        run: |
          # The workspace belongs to the runner's user, who is not the container's.
          git config --global --add safe.directory "$PWD"
          git config --global --add safe.directory "$PWD/.git"
          build-aux/test-dist release
      - uses: actions/upload-artifact@v7
        with:
          name: archive
          path: release/*.tar.xz
          if-no-files-found: error

  packages:
    needs: archive
    runs-on: ubuntu-24.04
    container:
      # The oldest supported system, whose packages also install on the newer one.
      image: debian:12
      # The check starts systems of its own.
      options: --privileged --init
    timeout-minutes: 90
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive
      - name: Unpack the archive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends xz-utils
          mkdir source
          tar -x --strip-components=1 -C source -f shashki-*.tar.xz
      - run: source/build-aux/package release
      - run: source/build-aux/test-packages release
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: release/*.deb
          if-no-files-found: error

  bundle:
    needs: archive
    runs-on: ubuntu-24.04
    container:
      image: debian:13
      # For flatpak-builder's sandbox.
      options: --privileged --init
    timeout-minutes: 90
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive
      - name: Unpack the archive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates flatpak jq xz-utils
          mkdir source
          tar -x --strip-components=1 -C source -f shashki-*.tar.xz
      - name: Install the runtime that the manifest names
        working-directory: source/flatpak
        run: |
          flatpak remote-add --user flathub "$(sed -n 's/^RUNTIME_REPOSITORY=//p' build)"
          jq -r '(.runtime, .sdk) + "//" + .["runtime-version"]' ./*.json |
            xargs flatpak install --user --noninteractive flathub
      - run: source/flatpak/build --archive shashki-*.tar.xz --output release
      - uses: actions/upload-artifact@v7
        with:
          name: bundle
          path: release/*.flatpak
          if-no-files-found: error

  # The only job that can write to the repository runs none of the project's code.
  draft:
    needs: [archive, packages, bundle]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - name: Make the draft
        working-directory: release
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Shashki ${GITHUB_REF_NAME#v}" \
            --notes "CHANGELOG.md in the archive says what is new." "${files[@]}" SHA256SUMS
