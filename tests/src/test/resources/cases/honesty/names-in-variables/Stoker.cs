class Stoker { void Feed(GameObject kiln) { kiln.SendMessage("Flash"); } }
