from jobs import PENDING
def work(device):
    for name in PENDING:
        getattr(device, name)()
