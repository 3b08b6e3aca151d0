from table import ACTIONS

def by_key(device, key):
    getattr(device, ACTIONS[key])()

def run(device, name):
    getattr(device, name)()
