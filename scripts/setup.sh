# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. It writes to standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/build/venv
export PIP_DISABLE_PIP_VERSION_CHECK=1
cores=$(getconf _NPROCESSORS_ONLN)

# "a|b" is satisfied by either package; the first that the system offers is installed.
build_packages=(g++ cmake ninja-build ccache 'libboost1.81-dev|libboost-dev' libfmt-dev libhwy-dev
  libedit-dev libutfcpp-dev libxbyak-dev)
test_packages=("${build_packages[@]}" libgtest-dev librapidcheck-dev python3 python3-venv
  python3-dev)

say() { printf 'outplay: %s\n' "$*" >&2; }

# alone NAME COMMAND... waits for any other script of this checkout that is at the same step.
alone() {
  mkdir -p "$root/build"
  (
    if command -v flock >/dev/null; then flock 9; fi
    "${@:2}"
  ) 9>"$root/build/$1.lock"
}

is_installed() {
  local name status
  for name in ${1//|/ }; do
    status=$(dpkg-query -W -f '${db:Status-Status} ${Version}' "$name" 2>/dev/null) || continue
    [[ $status == "installed "* ]] || continue
    # Debian 12's default Boost is too old.
    [[ $name == libboost-dev ]] && dpkg --compare-versions "${status#* }" lt 1.81 && continue
    return 0
  done
  return 1
}

first_offered() {
  local name
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]] && break
  done
  echo "$name"
}

install_packages() { alone packages install_missing "$@"; }
install_missing() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package missing=() chosen=() as_root=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "There is no sudo. As root, run: apt-get install ${missing[*]%%|*}"
      exit 1
    fi
    as_root=(sudo)
    say "Using sudo to install: ${missing[*]%%|*}"
  else
    say "Installing: ${missing[*]%%|*}"
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "Could not refresh the package lists."
  for package in "${missing[@]}"; do chosen+=("$(first_offered "$package")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2 </dev/null
}

# configure PRESET FOLDER. With OUTPLAY_STRICT=1, warnings are errors.
configure() {
  local preset=$1 folder=$root/$2 through=() options=(-DOUTPLAY_WERROR="${OUTPLAY_STRICT:-0}")
  if ! command -v cmake >/dev/null; then
    say "The build needs a C++20 compiler and CMake 3.25 or later. Install them, and run this again."
    exit 1
  fi
  if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  if command -v ccache >/dev/null; then options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  if [[ $preset == wasm ]]; then through=(emcmake); fi
  (cd "$root" && "${through[@]}" cmake --preset "$preset" --log-level=WARNING "${options[@]}") >&2 </dev/null
}

# build PRESET FOLDER [TARGET]
build() {
  configure "$1" "$2"
  CCACHE_BASEDIR=$root cmake --build "$root/$2" -j "$cores" --target "${3:-all}" >&2 </dev/null
}

make_venv() { alone venv fill_venv; }
fill_venv() {
  cmp -s "$root/scripts/requirements.txt" "$venv/requirements.txt" && return 0
  say "Setting up Python tools in build/venv"
  python3 -m venv --clear "$venv"
  "$venv/bin/pip" install -q -r "$root/scripts/requirements.txt" >&2
  cp "$root/scripts/requirements.txt" "$venv/requirements.txt"
}

# Builds a wheel into build/dist, and installs it among the Python tools.
install_wheel() {
  say "Building the Python package"
  rm -rf "$root/build/dist"
  # With CMake's own name for the compiler, ccache has the library ready.
  CXX=${CXX:-c++} CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root "$venv/bin/pip" wheel -q --no-deps \
    --no-build-isolation -Cbuild-dir=build/wheel -Ccmake.define.OUTPLAY_WERROR="${OUTPLAY_STRICT:-0}" \
    -w "$root/build/dist" "$root" >&2
  "$venv/bin/pip" install -q --no-deps --force-reinstall "$root"/build/dist/*.whl >&2
}

install_node_packages() { alone node fill_node_modules; }
fill_node_modules() {
  command -v npm >/dev/null || install_packages npm
  cmp -s "$root/web/package-lock.json" "$root/web/node_modules/lock.json" && return 0
  say "Setting up web tools in web/node_modules"
  (cd "$root/web" && npm ci --silent --no-audit --no-fund --ignore-scripts) >&2 </dev/null
  cp "$root/web/package-lock.json" "$root/web/node_modules/lock.json"
}

# Builds the static page into build/web.
build_page() {
  install_packages "${build_packages[@]}" emscripten
  install_node_packages
  say "Building build/web"
  # Debian's Emscripten looks for its own Node modules here.
  NODE_PATH=/usr/share/nodejs build wasm build/wasm
  (cd "$root/web" && node_modules/.bin/vite build --logLevel warn) >&2 </dev/null
}

install_browser() {
  # Ubuntu has no such package, and its own Firefox serves.
  [[ -n ${FIREFOX:-} ]] || command -v firefox-esr >/dev/null || command -v firefox >/dev/null ||
    grep -qs '^ID\(_LIKE\)\?=.*ubuntu' /etc/os-release || install_packages firefox-esr
  if [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null || command -v google-chrome >/dev/null; then
    return 0
  fi
  # Ubuntu has no such package, and its chromium-browser is only a stub for a snap.
  if grep -qs '^ID\(_LIKE\)\?=.*ubuntu' /etc/os-release; then
    say "The page's tests need a browser. Install Google Chrome, or run" \
      "'$venv/bin/playwright install --with-deps chromium' and set CHROMIUM to the path of its chrome."
    exit 1
  fi
  install_packages chromium fonts-dejavu-core
}
