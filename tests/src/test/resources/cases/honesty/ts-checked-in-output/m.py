def stubbed(): pass
