ACTIONS = {
    "b": "boil",
}
