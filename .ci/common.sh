# Shared by the checks that call compilers themselves.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

export strict='-std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wundef -Werror -Iinclude -Itests'

# Makes build/clang ready for clang-tidy, and for the tests with Catch2 version 3 and every shader language.
configure_clang() {
    need "${test_packages[@]}" "${bench_packages[@]}" clang libsdl2-dev libegl-dev libgles-dev
    conda_tools sdl3 sdl3
    local options=(-D SDL3_INCLUDE_DIR="$tools/include" -D SDL3_LIBRARY="$tools/lib/libSDL3.so")
    conda_tools tests 'catch2>=3' wgpu-native=27 webgpu-headers=0.0.0.2024.11.12.bac5208
    # That build of Catch2 needs the newer C++ runtime that comes with it.
    configure clang "${options[@]}" -D Catch2_ROOT="$tools" -D WGPU_ROOT="$tools" -D CMAKE_EXE_LINKER_FLAGS="-L$tools/lib -Wl,-rpath,$tools/lib"
    grep -q HAVE_CATCH2_V3 build/clang/build.ninja
}

# Gives Wine a folder in $scratch. Without its preloader, about one start in 7,000 fails with no message, as Linux has
# put the heap on a page that Windows programs need.
use_wine() {
    need wine wine64 wine64-preloader
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all
}

files() { git ls-files -z --cached --others --exclude-standard "$@"; }

# Runs each line of standard input as a command, on all cores.
in_parallel() { xargs -d '\n' -n 1 -P "$(nproc)" bash -c; }
