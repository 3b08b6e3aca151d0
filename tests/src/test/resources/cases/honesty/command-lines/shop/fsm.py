TRANSITIONS = [{"trigger": "go", "after": "ship"}]
