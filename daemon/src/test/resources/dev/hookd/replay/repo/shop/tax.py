RATES = {"food": 0.05, "tools": 0.2}


def rate_for(kind):
    if kind not in RATES:
        raise KeyError(kind)
    return RATES[kind]


def vat_of(net, kind):
    return round(net * rate_for(kind), 2)
