package x
func Click(queue chan string) { queue <- "Weave" }
