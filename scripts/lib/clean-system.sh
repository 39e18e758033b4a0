# shellcheck shell=bash
# Shared by check-image and check-package, which try the product on a Debian with nothing on it.

# shellcheck source=scripts/lib/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

step() {
    printf '\n== %s\n' "$*"
}

# need PACKAGE...: checks for root and installs what is missing, then starts the script again in a
# mount namespace of its own, so that no mount can outlive it.
need() {
    ((EUID == 0)) || die "run it with sudo"
    # Not installed here: root would own them, in a developer's clone.
    [[ -d node_modules ]] || die "run scripts/test or npm ci first"
    install_packages debootstrap nodejs "$@"
    [[ ${OWN_MOUNTS:-} ]] || OWN_MOUNTS=1 exec unshare --mount "scripts/$(basename "$0")"

    work=$(mktemp -d)
    trap clean_up EXIT
}

clean_up() {
    [[ -z ${server:-} ]] || kill "$server" 2>/dev/null || true
    wait
    findmnt -rno TARGET | grep "^$work/" | sort -r | xargs -r umount || true
    rm -rf --one-file-system "$work"
}

# bootstrap RELEASE FOLDER. DEBIAN_BASE may name a root that debootstrap made earlier, to copy.
bootstrap() {
    step "A minimal Debian $1"
    if [[ ${DEBIAN_BASE:-} ]]; then
        cp -a "$DEBIAN_BASE" "$2"
    else
        debootstrap --variant=minbase "$1" "$2" ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} >/dev/null
    fi
}

# Keeps a server under test on loopback and away from the quote service.
# shellcheck disable=SC2034
test_settings=(ROLLEM_BIND=127.0.0.1 ROLLEM_PORT=0 ROLLEM_QUOTES_URL=off)

# start_server COMMAND...: runs it in the background. Sets $url and $port once it is ready.
# shellcheck disable=SC2034
start_server() {
    : >"$work/stdout"
    "$@" >"$work/stdout" &
    server=$!
    for _ in {1..300}; do
        if [[ $(<"$work/stdout") =~ rollem\ is\ ready\ at\ (http://[0-9.]+:([0-9]+)/) ]]; then
            url=${BASH_REMATCH[1]}
            port=${BASH_REMATCH[2]}
            return
        fi
        kill -0 "$server" || break
        sleep 0.1
    done
    die "the server did not start"
}

stop_server() {
    kill -TERM "$server"
    wait "$server" || die "the server exited with $? on SIGTERM"
    server=
}

play_round() {
    node tests/hosting/play-round.js "$url"
}
