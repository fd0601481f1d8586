host: shop.example
crawl: {start: http://shop.example/items}
