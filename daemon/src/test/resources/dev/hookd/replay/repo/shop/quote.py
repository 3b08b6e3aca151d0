from shop import tax


def estimate(net):
    return tax.vat_of(net, "tools")
