# Set-up of GCC, CMake and Node.js. One on the PATH is used if it is new enough. Otherwise it comes
# from conda-forge, and is linked into .deps/bin alone, so that nothing else in its package shadows
# the system's programs.
# shellcheck shell=bash disable=SC2154

gcc_version=16
cmake_version=4.4
node_version=26

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_prefix NAME SPEC installs a conda-forge package into .deps/NAME.
conda_prefix() {
  [[ $(cat "$deps/$1/.spec" 2>/dev/null) == "$2" ]] && return
  say "Installing $2 from conda-forge"
  rm -rf "${deps:?}/$1"
  quietly "$(conda_client)" create -y -p "$deps/$1" --override-channels -c conda-forge "$2"
  printf '%s' "$2" >"$deps/$1/.spec"
}

link_programs() {
  mkdir -p "$deps/bin"
  ln -sf "$@" "$deps/bin"
  hash -r
}

# write_launcher NAME PROGRAM [ARG] makes NAME in .deps/bin run the program.
write_launcher() {
  mkdir -p "$deps/bin"
  printf '#!/bin/sh\nexec "%s" %s "$@"\n' "$2" "${3:-}" >"$deps/bin/$1"
  chmod +x "$deps/bin/$1"
  hash -r
}

# reports_at_least VERSION COMMAND... compares the first number that the command prints.
reports_at_least() {
  local found
  found=$("${@:2}" 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1) || true
  [[ $found ]] && printf '%s\n' "$1" "$found" | sort -C -V
}

# fetch_tool TITLE NAME SPEC
fetch_tool() {
  conda_client >/dev/null ||
    fail "Mirrorball needs $1 or later: put it on the PATH, or install micromamba to have it fetched"
  conda_prefix "$2" "$3"
}

install_compiler() {
  # Another compiler that the user chose is for CMake to judge.
  [[ ${CXX:-} || $OSTYPE != linux* ]] && return
  reports_at_least "$gcc_version" c++ -dumpversion && return
  fetch_tool "GCC $gcc_version" gcc "gxx=$gcc_version"
  # With the system's root it finds the system's libraries, and needs no newer glibc than theirs.
  write_launcher cc "$deps/gcc/bin/gcc" --sysroot=/
  write_launcher c++ "$deps/gcc/bin/g++" --sysroot=/
}

install_cmake() {
  reports_at_least "$cmake_version" cmake --version && return
  fetch_tool "CMake $cmake_version" cmake "cmake=$cmake_version"
  link_programs "$deps"/cmake/bin/{cmake,cpack,ctest}
}

install_node() {
  have npm && reports_at_least "$node_version" node --version && return
  fetch_tool "Node.js $node_version" node "nodejs=$node_version"
  link_programs "$deps"/node/bin/{node,npm,npx}
}
