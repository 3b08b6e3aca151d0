class CB { void G() { var s = @"abc;
 CA.FCs(); } }
