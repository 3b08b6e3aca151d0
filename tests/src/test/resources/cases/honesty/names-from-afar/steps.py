STEPS = ["drain"]
