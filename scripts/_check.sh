# The checks that need no build, and the programs that the tests need. scripts/test runs it while Driftdeck compiles.
# Its arguments are the folder of .venv's programs and, to do without Chromium and PostgreSQL, --quick.
set -euo pipefail
bin=$1
quick=${2:-}

install_programs() {
  local missing=()
  if [ -z "$quick" ]; then
    "$bin/python" -m tests.support.chromium || missing+=(chromium fonts-dejavu-core)
    "$bin/python" -m tests.support.postgres || missing+=(postgresql)
  fi
  command -v npm >/dev/null || missing+=(nodejs npm)
  if [ ${#missing[@]} = 0 ]; then
    return
  elif command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  elif [ "${missing[0]}" = chromium ]; then
    "$bin/playwright" install chromium || echo "Install Chromium, or set CHROMIUM to its path: the browser tests need it."
  fi
}

# Firefox and PgBouncer have a test or two, which are skipped without them. The headless shell only saves time.
install_optional_programs() {
  local missing=()
  command -v firefox-esr firefox >/dev/null || missing+=(firefox-esr)
  command -v chromium-headless-shell >/dev/null || missing+=(chromium-headless-shell)
  command -v pgbouncer >/dev/null || missing+=(pgbouncer)
  if [ -z "$quick" ] && [ ${#missing[@]} != 0 ] && command -v apt-get >/dev/null && [ "$(id -u)" = 0 ]; then
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
      echo "Going on without ${missing[*]}."
  fi
}

check_javascript() {
  if command -v npm >/dev/null; then
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
    "$bin/python" scripts/_check_javascript.py
  else
    echo "Install Node.js and npm: without them the JavaScript is not checked."
    [ "${CI:-}" != true ]
  fi
}

(install_programs; install_optional_programs) &
installing=$!
trap wait EXIT

"$bin/ruff" check .
"$bin/ruff" format --check .
"$bin/mypy"
PYTHONPATH=src "$bin/lint-imports" --no-logo
wait "$installing"
check_javascript
[ -z "${EARLY_TESTS:-}" ] || PYTHONPATH=$PWD/src "$bin/pytest" -q -m "not repeat" $EARLY_TESTS
