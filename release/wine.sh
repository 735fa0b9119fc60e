#!/usr/bin/env bash
# Builds, packs and plays dist/imagination.exe on Linux. Needs wine, micromamba and python3, and
# what release.check needs: Xvfb, openbox and xdotool. Name some steps to run only those.
set -euo pipefail
cd "$(dirname "$0")/.."

python=$PWD/build/wine/python
export WINEPREFIX=$PWD/build/wine/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono, Gecko, menu entries or crash dialog; and numpy aborts on Wine's own C runtime.
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
# Only a window that the check opens, on a display of its own, is shown.
unset DISPLAY WAYLAND_DISPLAY

# Under Wine, Python starts only if its output is a pipe. The executable's is no different.
piped() { "$@" </dev/null 2>&1 | cat; }
windows_python() { WINEPATH="$python;$python/Library/bin" piped wine "$python/python.exe" "$@"; }

setup() {
  rm -rf build/wine
  micromamba create --quiet --yes -p "$python" --platform win-64 \
    --override-channels --channel conda-forge python=3.11
  python3 - >build/wine/requirements.txt <<'PYTHON'
import tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
# pip reads markers for the system that it runs on, so it would miss PyInstaller's last two.
extra = [*project["optional-dependencies"]["build"], "pefile", "pywin32-ctypes"]
print(*project["dependencies"], *extra, sep="\n")
PYTHON
  python3 -m pip install --quiet --disable-pip-version-check --no-compile \
    --target "$python/Lib/site-packages" --platform win_amd64 --python-version 3.11 \
    --only-binary :all: --requirement build/wine/requirements.txt
  wineboot --init
  wine winecfg -v win10
  wineserver --wait
  cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
}

build() { windows_python -m release.build; }
archive() { windows_python -m release.archive; }
check() { piped python3 -m release.check dist/imagination.exe; }

(($#)) || set -- setup build archive check
for step in "$@"; do
  case $step in
    setup | build | archive | check) "$step" ;;
    *) echo "wine.sh: unknown step '$step': choose from setup, build, archive, check" >&2 && exit 2 ;;
  esac
done
