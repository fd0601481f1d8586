"""Shops on loopback, each with a file in the user's registry that says how it is crawled."""

from contextlib import ExitStack, contextmanager

from changing_shop import TEMPLATE, ChangingShop
from servers import serving

from icdl import Registry


class SyncedShop(ChangingShop):
    """`hold` is called with each request's path before it is answered."""

    url = file = None

    def hold(self, path):
        pass

    def __call__(self, request):
        self.hold(request.path)
        return super().__call__(request)

    @property
    def host(self):
        return self.url.removeprefix("http://")

    def declare(self, keys="", template=TEMPLATE, start="/list"):
        self.file.write_text(f"{template.replace('HOST', self.url)}crawl: {{start: '{self.url}{start}', {keys}}}\n")

    def items_asked(self):
        """Since it was last asked this."""
        asked, self.asked = sorted(int(path[6:]) for path in self.asked if path.startswith("/item/")), []
        return asked


@contextmanager
def synced_shops(*sizes):
    with ExitStack() as stack:
        shops = list(map(SyncedShop, sizes))
        for shop in shops:
            shop.url = stack.enter_context(serving(shop))
            shop.file = Registry().directory / shop.host.replace(":", "+") / "shop.yaml"
            shop.file.parent.mkdir(parents=True)
            shop.declare()
        yield shops
