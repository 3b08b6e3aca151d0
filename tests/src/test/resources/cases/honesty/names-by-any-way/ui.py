from jobs import enqueue
def click(): enqueue("drain")
class Step:
    action = "vent"
def idle(state): return state["rest"] or state.get("rest") or state.mode == "rest"
