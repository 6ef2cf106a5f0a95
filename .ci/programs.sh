# The programs that the tests run, besides Node. Only what is missing is installed.
declare -A DEBIAN_PACKAGES=(
  [chromium]=chromium
  [fish]=fish
  [git]=git
  [jq]=jq
  [prlimit]=util-linux
  [prometheus]=prometheus
  [promtool]=prometheus
  [redis-server]=redis-server
  [script]=bsdutils
  [zsh]=zsh
)

has() { command -v "$1" >/dev/null; }

install_programs() {
  local missing=() program
  for program in "${!DEBIAN_PACKAGES[@]}"; do
    has "$program" || missing+=("${DEBIAN_PACKAGES[$program]}")
  done
  if ((${#missing[@]})); then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
  fi

  # Debian's docker-compose is the old Python one, which cannot read our file.
  if ! docker compose version >/dev/null 2>&1; then
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/jev-relay-ci/compose
    [[ -x $prefix/bin/docker-compose ]] || micromamba create -qy -p "$prefix" -c conda-forge docker-compose
    export PATH=$prefix/bin:$PATH
  fi
}
