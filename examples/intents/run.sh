#!/bin/sh
# Usage: run.sh en|es words|trigrams [more flags of keyslip score]
set -eu
here=$(dirname "$0")
language=$1 features=$2
shift 2

exec node "$here/../../dist/cli/main.js" score "$here/$language.jsonl" --field message --expect-field intent \
  --language "$language" --writing message --device phone --variants 20 \
  --command "node '$here/classify.js' $features" \
  --name "$features" --max-loss 50% "$@"
