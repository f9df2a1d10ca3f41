# Set-up from Debian's archive: system packages, and the pinned libraries, fonts and skies that
# would otherwise be downloaded by CMake (see cmake/sources.cmake).
# shellcheck shell=bash disable=SC2154

# Installs those of the named packages that are missing. Other systems install their own.
install_packages() {
  have apt-get || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing ${missing[*]}"
  if ((EUID != 0)); then
    have sudo || fail "run this as root first: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  # An unrelated source that cannot be reached is no reason to stop.
  quietly "${as_root[@]}" apt-get update || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}"
}

debian_mirror() {
  have apt-get || return 0
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m1 -E '/debian/?$' || true
}

# apt-get with its lists kept in the folder $1, so that it needs no root and changes no system file.
private_apt() {
  local state=$1
  shift
  quietly apt-get -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=/dev/null \
    -oDir::State::Lists="$state/lists" -oDir::Cache="$state/cache" "$@"
}

# Takes the fonts and skies out of Debian 12's packages, into src/ in the current folder.
unpack_fonts_and_skies() {
  local package share=unpacked/usr/share
  private_apt "$PWD" download {blender-data,fonts-inter,fonts-jetbrains-mono}/bookworm
  for package in *.deb; do dpkg -x "$package" unpacked; done
  mkdir src/{skies,inter,jetbrains_mono}
  cp "$share"/blender/datafiles/studiolights/world/{sunset,forest,interior,studio,night}.exr src/skies
  cp "$share"/fonts/opentype/inter/Inter-{Regular,SemiBold}.otf src/inter
  cp "$share/doc/fonts-inter/copyright" src/inter/LICENSE.txt
  cp "$share/fonts/truetype/jetbrains-mono/JetBrainsMono-Regular.ttf" src/jetbrains_mono
  cp "$share/doc/fonts-jetbrains-mono/copyright" src/jetbrains_mono/OFL.txt
}

# Debian's binary packages hold no .cpp files, so the web build needs the source packages. Debian 13
# pins their versions. Only what .deps/src lacks is fetched.
fetch_debian_sources() {
  local mirror work package folder missing=()
  for package in imgui libstb tinyobjloader glm yyjson openexr imath zlib meshoptimizer draco libwebp md4c; do
    [[ -d $deps/src/${package#lib} ]] || missing+=("$package")
  done
  ((${#missing[@]} == 0)) && [[ -d $deps/src/skies ]] && return
  mirror=$(debian_mirror)
  [[ $mirror ]] || return 0
  say "Fetching libraries, fonts and skies into .deps"
  work=$deps/download
  rm -rf "$work"
  mkdir -p "$work"/{lists/partial,cache/archives/partial,src} "$deps/src"
  local key=signed-by=/usr/share/keyrings/debian-archive-keyring.gpg
  printf '%s\n' "deb-src [$key] $mirror trixie main" "deb [$key] $mirror bookworm main" \
    >"$work/sources.list"
  private_apt "$work" update
  (
    cd "$work" || exit
    for package in "${missing[@]}"; do
      private_apt "$work" source --download-only --only-source "$package/trixie"
      quietly dpkg-source --no-copy -x "$package"_*.dsc "src/${package#lib}"
    done
    [[ -d $deps/src/skies ]] || unpack_fonts_and_skies
  )
  for folder in "$work"/src/*; do # Each is there whole or not at all.
    [[ -d $deps/src/${folder##*/} ]] || mv "$folder" "$deps/src"
  done
  rm -rf "$work"
}
