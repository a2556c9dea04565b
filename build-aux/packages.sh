# shellcheck shell=bash
# The Debian packages that each job needs, and how to get them. Sourced by the other scripts.

BUILD_PACKAGES=(
  gcc libc6-dev meson ninja-build pkgconf gettext itstool libxml2-utils desktop-file-utils
  libgtk-4-dev libadwaita-1-dev librsvg2-dev libsqlite3-dev gtk-update-icon-cache shared-mime-info
  fonts-dejavu-core libjson-glib-dev libqrencode-dev libsoup-3.0-dev libuchardet-dev
)

# shellcheck disable=SC2034
RUN_PACKAGES=("${BUILD_PACKAGES[@]}" librsvg2-common adwaita-icon-theme fonts-cantarell)

# shellcheck disable=SC2034
SOUND_PACKAGES=(libgtk-4-media-gstreamer gstreamer1.0-plugins-good)

# shellcheck disable=SC2034
TEST_PACKAGES=(
  "${RUN_PACKAGES[@]}"
  at-spi2-core dbus imagemagick locales openbox poppler-utils python3-gi x11-utils x11-xkb-utils
  xdotool xvfb
)

# The tests that need these are skipped without them. Only CI installs them, since they are large and
# the proxies start services.
# shellcheck disable=SC2034
OPTIONAL_TEST_PACKAGES=(
  bubblewrap caddy chromium chromium-driver firefox-esr gir1.2-webkit2-4.1 iproute2 nginx-light openssl
  python3-selenium webkit2gtk-driver zbar-tools
)

# shellcheck disable=SC2034
SANDBOX_PACKAGES=(
  "${TEST_PACKAGES[@]}" bubblewrap flatpak weston xclip xdg-desktop-portal xdg-desktop-portal-gtk
  zbar-tools
)

# shellcheck disable=SC2034
FLATPAK_BUILDER_PACKAGES=(
  appstream appstream-compose bzip2 ca-certificates elfutils flatpak flatpak-builder git gpg gpg-agent
  jq xz-utils
)

# shellcheck disable=SC2034
METADATA_PACKAGES=("${BUILD_PACKAGES[@]}" appstream)

# shellcheck disable=SC2034
SCREENSHOT_PACKAGES=("${TEST_PACKAGES[@]}" hsetroot pngquant python3-xlib xcompmgr)

# shellcheck disable=SC2034
DIST_PACKAGES=("${TEST_PACKAGES[@]}" git xz-utils)

# shellcheck disable=SC2034
BOOTSTRAP_PACKAGES=(bubblewrap debian-archive-keyring debootstrap)

# dpkg-buildpackage checks that these cover the Build-Depends of debian/control.
# shellcheck disable=SC2034
DEBIAN_BUILD_PACKAGES=("${BUILD_PACKAGES[@]}" build-essential debhelper)

# shellcheck disable=SC2034
DEBIAN_TEST_PACKAGES=("${TEST_PACKAGES[@]}" "${BOOTSTRAP_PACKAGES[@]}" lintian python3-websocket xclip)

# What build-aux/with-debian-13 offers. It also stands in for the GNOME runtime, which has Yelp,
# and for its SDK, which has autotools, CMake and a C++ compiler.
# shellcheck disable=SC2034
DEBIAN_13_PACKAGES=(
  "${TEST_PACKAGES[@]}" "${FLATPAK_BUILDER_PACKAGES[@]}"
  autoconf automake cmake g++ iproute2 libtool make ostree yelp
)

# What build-aux/with-newest offers. These are conda-forge's names.
# shellcheck disable=SC2034
NEWEST_PACKAGES=(
  gtk4=4.22 libadwaita=1.9 expat glib json-glib librsvg libsoup libsqlite libxml2-devel
  uchardet zlib
)

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo > /dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

install_packages() {
  local missing=() package

  if ! command -v apt-get > /dev/null || ! command -v dpkg-query > /dev/null; then
    echo "This system has no apt. Make sure that it has its equivalents of: $*" >&2
    return
  fi

  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null | sort | head -n 1)" = installed ] ||
      missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0

  echo "Installing ${missing[*]}" >&2
  # One unreachable third-party source should not stop the install.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build FOLDER [MESON OPTION...]
build() {
  local folder=$1
  shift
  [ -f "$folder/build.ninja" ] || meson setup "$folder" "$@"
  meson compile -C "$folder"
}
