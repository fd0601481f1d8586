#!/bin/sh
# The main job, offline. The registry and the store are made in a scratch folder, which is removed at the end.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export ICDL_REGISTRY="$scratch/registry" ICDL_STORE="$scratch/store"

show() {
  printf '\n$ %s\n' "$1"
  eval "$1"
}

show 'icdl register shop.yaml'
show 'icdl lookup https://shop.example/item/7'
show 'icdl parse https://shop.example/item/7 --html site/item-7.html'
show 'icdl parse https://shop.example/item/7 --html site/item-7.html --to iml'
show 'icdl parse https://shop.example/item/7 --html site/item-7.html --to turtle'
show 'icdl parse https://shop.example/guides/descaling --html site/descaling.html --to markdown'
show 'icdl export pages.jsonl'
show 'icdl query "PREFIX shop: <https://shop.example/icdl#>
  SELECT DISTINCT ?name ?amount { [] shop:item.name ?name; shop:item.price/schema:price ?amount } ORDER BY ?amount"'
