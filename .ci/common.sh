# Shared by the checks that call compilers themselves.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

export strict='-std=c++17 -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wundef -Werror -Iinclude -Itests'

# Runs each line of standard input as a command, on all cores.
in_parallel() { xargs -d '\n' -n 1 -P "$(nproc)" bash -c; }
