from shop.tax import vat_of


def total(net, kind):
    return net + vat_of(net, kind)


SHIPPING = 250
