using static Gone.Tools;
class A { void U() { DryIt(); } }
