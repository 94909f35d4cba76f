#!/bin/sh
# Scores both indexes of the Meilisearch at MEILI_URL, and compares them. The reports go in the current folder.
# Usage: compare.sh [more flags of keyslip score]
set -eu
here=$(dirname "$0")
keyslip() { node "$here/../../dist/cli/main.js" "$@"; }

for index in actual tolerante; do
  keyslip score "$here/consultas.csv" --expect-column producto --weight-column veces \
    --language es --device phone --variants 20 --k 3 \
    --url "$MEILI_URL/indexes/$index/search?q={{text}}" --answer 'hits[*].id' \
    --name $index --json $index.json --html $index.html "$@"
  echo
done
keyslip compare actual.json tolerante.json --html comparison.html
