# shellcheck shell=bash
# What every script needs: the repository's root, messages and a quiet build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "${0##*/}: $*"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1); then
        say "$output"
        return 1
    fi
}

# configure FOLDER [CMAKE FLAGS], where FOLDER lies below the root.
configure() {
    local folder=$root/$1
    shift
    # CMake refuses a cache that was made before the repository was moved or copied.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    quietly cmake -S "$root" -B "$folder" "$@"
}

# compile FOLDER [TARGETS]
compile() {
    local folder=$root/$1
    shift
    quietly cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}"
}
