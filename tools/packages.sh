# Sourced by the other scripts: the Debian packages that each job needs, and how they get installed.

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libbz2-dev libcli11-dev libexpat1-dev libfmt-dev
  libgeographiclib-dev libjs-leaflet libosmium2-dev libutf8proc-dev libxxhash-dev
  nlohmann-json3-dev zlib1g-dev)

# Installs those of the packages that are missing, and says so.
need() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so install its equivalents of these yourself: $*" >&2
    return
  fi
  local missing=() package as_root=()
  local installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null)$'\n'
  for package in "$@"; do
    [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null </dev/null
}

# Usage: configure FOLDER [CMAKE OPTION]...
configure() {
  local folder=$1 generator=()
  shift
  [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# Usage: build FOLDER [TARGET]...
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$(nproc)" ${1:+--target "$@"} | { grep --line-buffered -vE 'Re-checking|no work to do' || true; } >&2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
