# shellcheck shell=bash disable=SC2034 # The scripts that source this one use its variables.
# Sourced by the other shell scripts: sees to Rust and to the system packages.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian's and Ubuntu's names.
build_packages=(build-essential libclang-dev)
run_packages=(
  ffmpeg libvulkan1 libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
  libwayland-client0
)
app_packages=("${build_packages[@]}" "${run_packages[@]}" mesa-vulkan-drivers zenity)
test_packages=(xvfb xauth xdotool poppler-utils)
mock_packages=(libvulkan-dev)
camera_packages=(qemu-system-x86 busybox-static kmod v4l-utils xz-utils)
apt_extras=()

say() { printf '%s\n' "$@" >&2; }

die() {
  say "error: $1" "${@:2}"
  exit 1
}

need_rust() {
  local wanted found
  # rustup's folder is on the PATH only in shells that were opened after it was installed.
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  wanted=$(sed -n 's/^rust-version = "\([0-9.]*\)".*/\1/p' "$root/Cargo.toml")
  found=$(cargo --version 2>/dev/null | sed -n 's/^cargo \([0-9.]*\).*/\1/p') || true
  if [[ -n $found ]] && printf '%s\n' "$wanted" "$found" | sort -C -t. -k1,1n -k2,2n; then
    return
  fi
  local remedy="Remove any Rust that came from apt, and install it as https://rustup.rs says:
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh"
  if command -v rustup >/dev/null; then
    remedy="Get it with: rustup update stable && rustup default stable"
  fi
  die "flowvane needs Rust $wanted or newer, and this machine has ${found:-none}." "$remedy" \
    "Then run this command again."
}

# Prints those of the named packages that are not installed, one on each line.
missing_of() {
  local package
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
      echo "$package"
  done
}

# Installs those of the named packages that are missing. Asks before sudo, unless FLOWVANE_YES is 1.
need_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    say "This is not Debian or Ubuntu. If something is missing, see docs/start.md."
    return
  fi
  local answer missing as_root=()
  mapfile -t missing < <(missing_of "$@")
  ((${#missing[@]})) || return 0

  say "These packages are missing: ${missing[*]}"
  local by_hand="As root, run: apt-get update && apt-get install ${missing[*]}"
  if [[ $(id -u) != 0 ]]; then
    command -v sudo >/dev/null || die "there is no sudo to install them with." "$by_hand"
    if [[ ${FLOWVANE_YES-} != 1 ]]; then
      printf 'Install them with sudo apt-get? [y/N] ' >&2
      read -r answer || say ""
      [[ $answer =~ ^[Yy]([Ee][Ss])?$ ]] || die "nothing was installed." "$by_hand"
    fi
    as_root=(sudo)
  fi
  # One broken third-party source fails the update, though the packages can still be had.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends "${missing[@]}" "${apt_extras[@]}" >&2 ||
    die "apt-get could not install them; its message is above."
}

# Prints the crates that the program is built from, with their licences. Arguments go to cargo.
list_crates() {
  printf '%s\n\n' "The program is built from these Rust crates, each under its own licence:"
  cargo tree --locked --edges normal,no-proc-macro --prefix none --no-dedupe --format '{p}: {l}' "$@" |
    grep -v '^flowvane ' | sort -u
}
