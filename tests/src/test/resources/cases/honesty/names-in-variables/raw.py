def run(account):
    account.__getattribute__("split")()
