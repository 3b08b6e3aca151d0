int pack_go(int n) { return n; }
int pack_py(int n) { return n; }
int pack_rs(int n) { return n; }
int pack_cs(int n) { return n; }
int pack_swift(int n) { return n; }
int pack_rb(int n) { return n; }
int pack_map(int n) { return n; }
int pack_asm(int n) { return n; }
int pack_preamble(int n) { return n; }
int pack_js(int n) { return n; }
int crunch(int n) { return n; }
int pack_kt(int n) { return n; }
int pack_alias(int n) { return n; }
int pack_own(int n) { return n; }
void drop_buf(char **p) { }
extern int rust_sum(int);
int pack_alias2(int) __attribute__((alias("pack_alias")));
int all(void) { char *b __attribute__((cleanup(drop_buf))) = 0; rust_sum(1);
  return pack_go(1) + pack_py(1) + pack_rs(1) + pack_cs(1) + pack_swift(1) + pack_rb(1) + pack_map(1) + pack_asm(1) + pack_preamble(1) + pack_js(1) + crunch(1) + pack_kt(1) + pack_own(1) + pack_alias(1); }
