# What scripts/test does while Driftdeck compiles. Its argument is the folder of .venv's programs.
set -euo pipefail
bin=$1

install_programs() {
  local missing=()
  "$bin/python" -m tests.support.chromium || missing+=(chromium fonts-dejavu-core)
  "$bin/python" -m tests.support.postgres || missing+=(postgresql)
  if [ ${#missing[@]} = 0 ]; then
    return
  elif command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
  elif [ "${missing[0]}" = chromium ]; then
    "$bin/playwright" install chromium || echo "Install Chromium, or set CHROMIUM to its path: the browser tests need it."
  fi
}

install_programs &
installing=$!
trap wait EXIT

"$bin/ruff" check .
"$bin/ruff" format --check .
"$bin/mypy"
PYTHONPATH=src "$bin/lint-imports" --no-logo
wait "$installing"
