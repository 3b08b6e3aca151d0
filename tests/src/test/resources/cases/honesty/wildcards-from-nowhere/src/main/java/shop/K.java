package shop;
class K { void a() { gone.Tools.shine(); } }
