# Set-up of Emscripten, Node.js and the npm packages. Programs are linked into .deps/bin one by one,
# so that a toolchain's own Python or Clang never shadows the system's.
# shellcheck shell=bash disable=SC2154

emscripten_version=4.0.9

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_prefix NAME SPEC installs a conda-forge package into .deps/NAME.
conda_prefix() {
  [[ -s $deps/$1/conda-meta/history ]] && return
  say "Installing $2 from conda-forge"
  rm -rf "${deps:?}/$1"
  quietly "$(conda_client)" create -y -p "$deps/$1" --override-channels -c conda-forge "$2"
}

link_programs() {
  mkdir -p "$deps/bin"
  ln -sf "$@" "$deps/bin"
}

install_emsdk() {
  [[ -f $deps/emsdk/.emscripten ]] && return
  say "Installing Emscripten $emscripten_version with emsdk"
  [[ -d $deps/emsdk ]] || git clone -q https://github.com/emscripten-core/emsdk "$deps/emsdk"
  quietly "$deps/emsdk/emsdk" install "$emscripten_version"
  quietly "$deps/emsdk/emsdk" activate "$emscripten_version"
}

install_emscripten() {
  [[ -e $deps/bin/emcmake || $(emcc -dumpversion 2>/dev/null) == 4.* ]] && return
  local home program
  if conda_client >/dev/null; then
    conda_prefix emscripten "emscripten=$emscripten_version"
    # The Binaryen that comes with that package is too old to optimise its output.
    conda_prefix binaryen binaryen=121
    home=$deps/emscripten/lib/emscripten-$emscripten_version
    printf '\nBINARYEN_ROOT = "%s"\n' "$(cd "$deps/binaryen" && pwd -P)" >>"$home/.emscripten"
  else
    install_emsdk
    home=$deps/emsdk/upstream/emscripten
  fi
  # These launchers look for their scripts beside themselves, so a link would not do.
  mkdir -p "$deps/bin"
  for program in emcc em++ em-config emcmake; do
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$(cd "$home" && pwd -P)/$program" >"$deps/bin/$program"
    chmod +x "$deps/bin/$program"
  done
}

install_node() {
  have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' && return
  if conda_client >/dev/null; then
    conda_prefix node nodejs=22
    link_programs "$deps"/node/bin/{node,npm,npx}
  else
    install_emsdk
    link_programs "$deps"/emsdk/node/*/bin/{node,npm,npx}
  fi
  hash -r
}

install_npm_packages() {
  # A linked node_modules belongs to another checkout.
  [[ -L node_modules ]] || cmp -s package-lock.json node_modules/.installed-lock.json && return
  say "Installing npm packages"
  quietly npm ci --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock.json
}

install_actionlint() {
  have actionlint && return
  conda_client >/dev/null || return 0
  conda_prefix actionlint actionlint
  link_programs "$deps/actionlint/bin/actionlint"
}
