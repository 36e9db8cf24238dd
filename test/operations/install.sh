#!/usr/bin/env bash
# Installs HEAD as a user would, from a tarball and from a git URL, and runs the demo in each.
# It takes minutes and needs the registries, so it is not part of `npm test`.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone --quiet "$(dirname "$0")/../.." "$work/clone"

check() {
  mkdir "$work/$1"
  cd "$work/$1"
  echo '{"private": true}' >package.json
  npm install "$2"
  node --input-type=module --eval "await import('cloudpaper/client')"
  test -f node_modules/cloudpaper/dist/client/index.d.ts
  test -f node_modules/cloudpaper/dist/panel/index.html
  npx cloudpaper agent --help >/dev/null
  npx cloudpaper demo
  echo "Installed from $1 with Node $(node --version): passed."
}

cd "$work/clone"
tarball=$(npm pack --silent --pack-destination "$work")
check tarball "$work/$tarball"
check git "git+file://$work/clone"
