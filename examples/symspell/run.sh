#!/bin/sh
# Usage: run.sh [more flags of keyslip eval]
set -eu
EXAMPLE=$(dirname "$0")
export EXAMPLE

exec node "$EXAMPLE/../../dist/cli/main.js" eval "$EXAMPLE/../sentences/en.txt" \
  --variants 10 --ignore case \
  --command 'node "$EXAMPLE/correct.js"' \
  --min-fix-rate 30% "$@"
