class Names { String trim() { return ""; } String twice() { return trim(); } }
