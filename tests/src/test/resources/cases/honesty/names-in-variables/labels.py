LABEL = "tally"
