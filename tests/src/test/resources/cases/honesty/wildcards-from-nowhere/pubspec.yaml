name: shop
dependencies:
  http: any
