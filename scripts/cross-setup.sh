# shellcheck shell=bash disable=SC2154 # scripts/setup.sh comes first, and sets these variables.
# Sourced by the scripts that build for other systems: a second Rust, MinGW and Wine, all in target/cross.

work=${CARGO_TARGET_DIR:-$root/target}/cross

# The standard library is built from its source, since it is not packaged for every target.
use_toolchain() {
  hash micromamba || die "micromamba is needed, to install a second Rust from conda-forge."
  [[ -x $work/rust/bin/cargo ]] ||
    micromamba create --yes --quiet --root-prefix "$work/mamba" --prefix "$work/rust" \
      --override-channels --channel conda-forge rust=1.96 rust-src=1.96 rust-std-aarch64-apple-darwin=1.96
  export PATH=$work/rust/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$work/build CARGO_INCREMENTAL=0
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/cc
}

use_mingw() {
  need_packages gcc-mingw-w64-x86-64-win32
  local target=x86_64-pc-windows-gnu part
  local libraries=$work/rust/lib/rustlib/$target/lib
  mkdir -p "$libraries"
  # Every program for this target starts and ends with these two, which Cargo does not build.
  for part in rsbegin rsend; do
    rustc --target $target --emit obj -C panic=abort -o "$libraries/$part.o" \
      "$work/rust/lib/rustlib/src/rust/library/rtstartup/$part.rs"
  done
  # nokhwa also links a DLL that nothing uses. Unoptimised, it has more symbols than a DLL can hold.
  mkdir -p "$work/bin"
  cat >"$work/bin/x86_64-w64-mingw32-gcc" <<'SH'
#!/bin/sh
for word; do
  case $word in */deps/nokhwa-*.dll) exec touch "$word" "$(dirname "$word")/lib$(basename "$word").a" ;; esac
done
exec /usr/bin/x86_64-w64-mingw32-gcc "$@"
SH
  chmod +x "$work/bin/x86_64-w64-mingw32-gcc"
  export PATH=$work/bin:$PATH
}

use_wine() {
  need_packages wine wine64 "${run_packages[@]}" mesa-vulkan-drivers "${test_packages[@]}"
  export RUST_BACKTRACE=0 WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH=$work/dll WINEDLLOVERRIDES="mscoree,mshtml="
  export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
  mkdir -p "$work/dll"
  # Rust takes its random numbers from a library that Wine has only from 8.14 on.
  x86_64-w64-mingw32-gcc -shared -o "$work/dll/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
}
