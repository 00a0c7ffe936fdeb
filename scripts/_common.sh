# Sourced by the other scripts. `set_up [GROUP...]` brings .venv up to date, and sets $bin to its programs.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

set_up() {
  local python
  for python in ${PYTHON:+"$PYTHON"} python3 python python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      bin=$("$python" "$root/scripts/_set_up.py" "$@" </dev/null)
      return
    fi
  done
  echo "Driftdeck needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
  exit 2
}
