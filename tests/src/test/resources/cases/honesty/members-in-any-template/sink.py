import archives


class Sink:
    def rewinds(self):
        return False


class Kept:
    def spare(self):
        return False

    def used(self):
        return True


def pack():
    sink = Sink()
    kept = Kept()
    archives.write(sink, mode="w")
    print(kept.used())
    weigh(kept)


def weigh(thing):
    return 1
