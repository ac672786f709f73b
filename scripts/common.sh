# Shared by the scripts here and in .ci/, which all run from the project's root.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CCACHE_BASEDIR=$PWD
cache=${XDG_CACHE_HOME:-$HOME/.cache}/colormatrix

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# need PACKAGE...: installs the Debian or Ubuntu packages that are missing. "new|old" takes the first that exists.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu, so make sure yourself of: $*" >&2
        return
    fi
    local package missing=() chosen=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        is_installed "${package%|*}" || is_installed "${package#*|}" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    as_root+=(flock /var/lock/colormatrix-apt) # as CI's steps run side by side
    "${as_root[@]}" apt-get update -qq >&2
    for package in "${missing[@]}"; do
        if apt-cache show "${package%|*}" &>/dev/null; then chosen+=("${package%|*}"); else chosen+=("${package#*|}"); fi
    done
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${chosen[@]}" >&2
}

# shellcheck disable=SC2034 # used by the scripts that source this one
{
    tool_packages=(g++ cmake ninja-build ccache libstb-dev libcli11-dev liblodepng-dev libdeflate-dev libjpeg-dev libgif-dev)
    test_packages=("${tool_packages[@]}" 'libcatch2-dev|catch2')
    bench_packages=(g++ cmake ninja-build ccache libstb-dev libbenchmark-dev libpixman-1-dev libyuv-dev libopencv-core-dev)
}

# build PRESET [TARGET...]: progress goes to standard error, so that a script's own output can be saved.
build() {
    configure "$1"
    cmake --build --preset "$1" ${2:+--target "${@:2}"} >&2
}

# configure PRESET [OPTION...]: through ccache, presets share what they compile alike.
configure() {
    cmake --preset "$1" --log-level=WARNING -D CMAKE_CXX_COMPILER_LAUNCHER="$(command -v ccache)" "${@:2}" >/dev/null
}

# Sets $scratch to a folder that is removed on exit.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# conda_tools NAME PACKAGE...: sets $tools to a folder that holds these packages from conda-forge, installed if need be.
conda_tools() {
    tools=$cache/$1
    [[ -f $tools/complete ]] && return
    command -v micromamba >/dev/null || { echo "This step needs micromamba, to install: ${*:2}" >&2 && exit 1; }
    rm -rf "$tools"
    micromamba create --yes --quiet --prefix "$tools" --channel conda-forge "${@:2}" >&2
    touch "$tools/complete"
}

need_npm_packages() {
    command -v npm >/dev/null || need npm
    [[ playground/node_modules/.package-lock.json -nt playground/package-lock.json ]] || npm ci --prefix playground --silent --ignore-scripts
}
