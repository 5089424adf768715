# shellcheck shell=bash
# Sourced by the other scripts: installs the Debian or Ubuntu packages that are missing, and says which.

# shellcheck disable=SC2034 # The scripts that source this use it.
build_packages=(
  build-essential cmake ninja-build pkg-config emscripten esbuild
  libcglm-dev libstb-dev libsdl2-dev libegl-dev libgles-dev libegl-mesa0 libgl1-mesa-dri
  libyaml-dev libcjson-dev libpango1.0-dev libvips-dev zlib1g-dev libmicrohttpd-dev libglu1-mesa-dev libfontconfig-dev
  fonts-quicksand fonts-leckerli-one fonts-noto-core fonts-symbola
)

install_packages() {
  local name missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. holm needs the likes of: $*" >&2
    return
  fi
  for name in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null | head -n 1) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || { echo "Run this as root, or install: ${missing[*]}" >&2; return 1; }
    as_root=(sudo)
  fi
  echo "Installing with apt: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

install_browser() {
  if [[ -z ${CHROMIUM:-} ]] && ! command -v chromium chromium-browser google-chrome >/dev/null; then
    # Ubuntu has it under the longer name.
    install_packages chromium || install_packages chromium-browser
  fi
}

# What goes into a site's scripts: lil-gui. The tests' packages are many times larger, and are left for the tests.
install_bundled_packages() {
  [[ -f node_modules/lil-gui/package.json ]] && return
  command -v npm >/dev/null || install_packages nodejs npm
  echo "Installing lil-gui with npm, into node_modules" >&2
  npm ci --omit=dev --no-audit --no-fund --loglevel=error >&2
}

# Node's packages, for the tests and the checks.
install_node_packages() {
  command -v npm >/dev/null || install_packages nodejs npm
  [[ -d node_modules/playwright-core && node_modules/.package-lock.json -nt package-lock.json ]] && return
  echo "Installing the packages of package.json with npm, into node_modules" >&2
  npm ci --no-audit --no-fund --loglevel=error >&2
}

# Runs a command, and shows what it printed only if it fails.
quietly() {
  local printed
  printed=$("$@" 2>&1) || { echo "$printed" >&2; return 1; }
}
