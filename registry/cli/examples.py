"""The example that each command's help ends with. Those that need no network run in the examples folder."""

_ITEM = "https://shop.example/item/7"
_SAVED = f"{_ITEM} --html site/item-7.html"

EXAMPLES = {
    "parse": f"{_SAVED} --template item.yaml",
    "batch": "pages.jsonl --template shop.yaml -o results.jsonl",
    "crawl": "http://shop.example/items --template shop.yaml --store prices",
    "refresh": "--to jsonl --min-fill item.price=0.9",
    "export": "pages.jsonl --template shop.yaml --store shop.nq",
    "query": "'SELECT ?item { ?item a schema:Product }' --store shop.nq",
    "register": "shop.yaml",
    "list": "--to json",
    "show": "shop.example --to yaml",
    "lookup": _ITEM,
    "update": "--dry-run",
    "import": "fivefilters ftr-site-config",
    "check": "shop.yaml",
    "convert": "shop.yaml -o shop.icdl",
    "compile": "shop.yaml -o compiled",
    "discover": "site/items.html --url https://shop.example/items -o list.yaml",
    "learn": f"{_SAVED} --value item.name='Blue kettle'",
    "test": f"--add {_SAVED}",
    "repair": _SAVED,
    "serve": "--port 8000",
    "segment": "site/descaling.html -o descaling.pml",
    "explain": "https://shop.example/guides/descaling --html site/descaling.html --select nav",
    "pattern": "descaling.pml -o descaling.pmlp",
    "remove": "shop.example",
}
