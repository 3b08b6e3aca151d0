using System.Runtime.InteropServices;
class Codec { [DllImport("codec")] static extern int pack_cs(int n); int Go() => pack_cs(1); }
