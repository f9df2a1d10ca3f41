# Set-up of Emscripten, the npm packages and the workflow linter.
# shellcheck shell=bash disable=SC2154

emscripten_version=4.0.9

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
  for program in emcc em++ em-config emcmake; do
    write_launcher "$program" "$(cd "$home" && pwd -P)/$program"
  done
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
