#!/bin/sh
# Usage: run.sh [en|es] [more flags of keyslip eval]
set -eu
here=$(dirname "$0")
language=en
case "${1-}" in en | es) language=$1 && shift ;; esac

exec node "$here/../../dist/cli/main.js" eval "$here/../sentences/$language.txt" \
  --language "$language" --variants 10 \
  --ispell "aspell -a --lang=$language --encoding=utf-8" \
  --min-fix-rate 10% "$@"
