package x

/*
int pack_preamble(int);
static int twice(int n) { return pack_preamble(n) * 2; }
*/
import "C"

func Pack() int { return int(C.pack_go(1)) }
