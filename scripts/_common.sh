# Sourced by the other scripts. `set_up [GROUP...]` brings .venv up to date, and sets $bin to its programs.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
unset PYTHONDONTWRITEBYTECODE # .venv is installed without bytecode, which Python caches as it goes

# Sets $python to one that constraints.txt has wheels for. pyproject.toml's requires-python admits the same.
find_python() {
  local versions=(3.14 3.13 3.12 3.11) found refused=
  local describe='import platform as p, sys, sysconfig as s
print(p.python_implementation() + " %d.%d" % sys.version_info[:2] + "t" * bool(s.get_config_var("Py_GIL_DISABLED")))'
  local candidates=(python3 python "${versions[@]/#/python}")
  [ -z "${PYTHON:-}" ] || candidates=("$PYTHON")
  for python in "${candidates[@]}"; do
    found=$("$python" -c "$describe" 2>/dev/null </dev/null) || continue
    found=${found%$'\r'}
    found=${found/#CPython/Python}
    [[ " ${versions[*]} " != *" ${found#Python } "* ]] || return 0
    refused=${refused:-", not $found"}
  done
  echo "Driftdeck needs Python 3.11 to ${versions[0]}$refused. Install one, or set PYTHON to its path." >&2
  exit 2
}

set_up() {
  find_python
  bin=$(exec "$python" "$root/scripts/_set_up" "$@" </dev/null)
  # What follows keeps to this copy of the source, whatever is edited and started meanwhile.
  [ ! -f "$root/.venv/copies/latest" ] || export DRIFTDECK_COPY=$(<"$root/.venv/copies/latest")
}
