#!/bin/sh
# Installs whichever of these are missing, where there is apt. Elsewhere it does nothing, and the
# build names the libraries that it lacks.
# Usage: tools/setup.sh GROUP|PACKAGE...      (tools/packages.txt has the groups)
set -eu

command -v apt-get >/dev/null || exit 0

wanted=$(for name in "$@"; do
    sed -n "s/^$name  *//p" "$(dirname "$0")/packages.txt" | grep . || echo "$name"
done | tr ' ' '\n' | sort -u)

# A package may stand in for another: on an ARM machine, gcc provides the cross compiler's name.
present=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed //p' | tr -s ', ' '\n')

missing=$(echo "$wanted" | grep -vxF "$(echo "$present" | grep -xF "$wanted")" | xargs)
[ -n "$missing" ] || exit 0

as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
echo "Installing with ${as_root:+sudo }apt-get: $missing"
# One broken source of a third party must not stop what the others can serve.
$as_root apt-get -qq update || true
# shellcheck disable=SC2086 # One word per package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
    -o Dpkg::Use-Pty=0 install --no-install-recommends $missing >/dev/null
